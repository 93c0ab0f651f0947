import { type Reader, sql } from '../../case/sql.ts';
import type { StatedValue } from '../../present/facts/infobox.ts';

const MOST_AREAS = 12;

/** The paper's `areas_affected`: the places that the most independent authors name. */
export async function areaValues(reader: Reader, attribute: string): Promise<StatedValue[]> {
  return reader.all<StatedValue>(sql`
    WITH named AS (
      SELECT located.place AS value, count(DISTINCT seq) AS posts,
        count(DISTINCT voice) FILTER (NOT retweet) AS authors, min(time) AS first, max(time) AS last
      FROM located_posts located JOIN posts USING (seq) WHERE layer = 'mention' GROUP BY ALL)
    SELECT named.*, '' AS series, NULL AS bound, NULL AS written, 0 AS pages, authors AS support, []::VARCHAR[] AS sources, verdict
    FROM named LEFT JOIN (FROM fact_verdicts WHERE attribute = ${attribute}) USING (value)
    WHERE authors > 1 ORDER BY authors DESC, value LIMIT ${MOST_AREAS}`);
}

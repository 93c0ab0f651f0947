import { type Reader, sql, type Sql } from '../../case/sql.ts';
import type { Filling, StatedValue } from '../../present/facts/infobox.ts';
import { type Claim, UNDATED } from './leading-value.ts';

/** An attribute's claims are merged into at most this many stretches of time. */
const MOMENTS = 300;
const MOST_SOURCES = 3;
/** Of an attribute's values, the ones with least support are left out beyond this many. */
const MOST_VALUES = 400;

/** How a value is written in a verdict and in a query: 48, 7.4, "issued". */
export const VALUE_KEY = sql`coalesce(detail, regexp_replace(value::VARCHAR, '\\.0$', ''))`;

interface Keyed {
  attribute: string;
  series: string;
  number: number | null;
  key: string;
}

/**
 * One row for each speaker of each value. A retweet speaks for the account that it repeats, and
 * speakers who share one wording share the square root of their number.
 */
function spoken(from: Filling): Sql {
  return sql`
    WITH said AS (
      SELECT found.*, time, copy_key::VARCHAR AS wording,
        coalesce(lower(if(retweet, retweeted_author, author)), wording) AS speaker
      FROM found_facts found JOIN posts ON seq = item WHERE origin = 'posts' AND ${from !== 'pages'}
      UNION ALL
      SELECT found.*, time, page, page
      FROM found_facts found JOIN passages ON id = item
      WHERE origin = 'pages' AND ${from !== 'posts'} AND (seq IS NULL OR seq IN (SELECT seq FROM posts))),
    speakers AS (
      SELECT attribute, series, value AS number, ${VALUE_KEY} AS key, speaker,
        min(time) AS first, max(time) AS last, min(wording) AS wording,
        min(bound) AS bound, min(written) AS written, min(source) AS source,
        count(*) FILTER (origin = 'posts') AS posts, max((origin = 'pages')::INTEGER) AS pages
      FROM said GROUP BY ALL)
    SELECT *, 1 / sqrt(count(*) OVER (PARTITION BY attribute, series, key, wording)) AS weight FROM speakers`;
}

const withValue = <Row extends Keyed>({
  number,
  key,
  ...row
}: Row): Omit<Row, 'number' | 'key'> & { value: number | string } => ({
  ...row,
  value: number ?? key,
});

/** Every value of every attribute, in order of first mention. */
export async function statedValues(
  reader: Reader,
  from: Filling,
): Promise<(StatedValue & { attribute: string })[]> {
  const rows = await reader.all<Keyed & Omit<StatedValue, 'value'>>(sql`
    WITH stated AS (
      SELECT attribute, series, number, key, sum(posts) AS posts, sum(pages) AS pages,
        count(*) AS authors, round(sum(weight), 2) AS support, min(first) AS first, max(last) AS last,
        if(2 * count(bound) > count(*), mode(bound ORDER BY bound), NULL) AS bound, min(written) AS written,
        coalesce(list(source ORDER BY first, source) FILTER (source IS NOT NULL), []) AS sources
      FROM (${spoken(from)}) GROUP BY ALL)
    SELECT stated.* REPLACE (sources[:50] AS sources), verdict
    FROM stated LEFT JOIN fact_verdicts verdicts ON verdicts.attribute = stated.attribute AND value = key
    QUALIFY verdict IS NOT NULL OR row_number() OVER (
      PARTITION BY stated.attribute ORDER BY support DESC, last DESC, series, key) <= ${MOST_VALUES}
    ORDER BY first, series, number, key`);
  return rows.map((row) => ({
    ...withValue(row),
    sources: [...new Set(row.sources)].slice(0, MOST_SOURCES),
  }));
}

/** The claims of every attribute in order of time, without the values that the analyst rejected. */
export async function claimsOf(
  reader: Reader,
  from: Filling,
): Promise<(Claim & { attribute: string; series: string })[]> {
  const rows = await reader.all<Keyed & Omit<Claim, 'value'>>(sql`
    SELECT attribute, series, number, key, coalesce(min(first), ${UNDATED}) AS time,
      round(sum(weight), 4) AS weight, coalesce(bound = 'feared', false) AS isFeared
    FROM (
      SELECT *, ntile(${MOMENTS}) OVER (PARTITION BY attribute ORDER BY first, key, speaker) AS moment
      FROM (${spoken(from)})
      WHERE (attribute, key) NOT IN (SELECT (attribute, value) FROM fact_verdicts WHERE verdict = 'rejected'))
    GROUP BY attribute, series, number, key, moment, isFeared ORDER BY time, series, number, key, isFeared`);
  return rows.map(withValue);
}

import type { Case } from '../../case/case.ts';
import { sql, type Sql } from '../../case/sql.ts';
import type { FacetName } from '../../present/facets.ts';
import type { Selection } from '../../present/selection.ts';
import { GIVEN_LANGUAGE } from '../languages/languages.ts';
import { HAS_LINK, LINKS } from '../links.ts';
import { selectionSql } from '../selection.ts';
import { withMatches } from './matches.ts';

export interface FacetValue {
  /** Null only among languages, for the posts whose language is not yet detected. */
  value: string | null;
  posts: number;
}

/** What is left of an address at the end of a post that was cut short. */
const CUT_LINK = String.raw`https?://([^/]{0,4}|t\.co/\w{0,6})`;

function accounts(column: Sql): (posts: Sql) => Sql {
  return (posts) => sql`
    SELECT min(name) AS value, sum(posts) AS posts
    FROM (SELECT ${column} AS name, count(*) AS posts FROM ${posts} GROUP BY name)
    WHERE name IS NOT NULL GROUP BY lower(name)`;
}

/** Each counts a post once for a value, however often the post repeats it. */
const COUNTS: Record<FacetName, (posts: Sql) => Sql> = {
  authors: accounts(sql`author`),
  retweeted: accounts(sql`retweeted_author`),
  hashtags: (posts) => sql`
    SELECT word AS value, posts FROM terms JOIN (
      SELECT id, count(DISTINCT seq) AS posts FROM (SELECT seq, unnest(tokens) AS id FROM ${posts})
      WHERE id IN (SELECT id FROM terms WHERE starts_with(word, '#')) GROUP BY id) USING (id)`,
  links: (posts) => sql`
    SELECT value, count(*) AS posts
    FROM (SELECT unnest(list_distinct(${LINKS})) AS value FROM ${posts} WHERE ${HAS_LINK})
    WHERE NOT regexp_full_match(value, ${CUT_LINK}) GROUP BY value`,
  languages: (posts) => sql`
    SELECT coalesce(${GIVEN_LANGUAGE}, detected) AS value, count(*) AS posts
    FROM ${posts} LEFT JOIN detected_languages USING (copy_key) GROUP BY value`,
};

/** The commonest values of a facet among the selected posts. */
export async function readFacet(
  theCase: Case,
  selection: Selection,
  { facet, limit }: { facet: FacetName; limit: number },
  signal: AbortSignal,
): Promise<FacetValue[]> {
  const count = (where: Sql): Promise<FacetValue[]> =>
    theCase.all(
      sql`FROM (${COUNTS[facet](sql`(FROM posts WHERE ${where})`)})
          ORDER BY value IS NULL DESC, posts DESC, value LIMIT ${limit}`,
      signal,
    );
  if (selection.query.trim() === '') return count(await selectionSql(theCase, selection));
  const among = (matches: Sql): Promise<FacetValue[]> =>
    count(sql`seq IN (SELECT seq FROM ${matches})`);
  return withMatches(theCase, selection, among, signal);
}

import type { Case } from '../../case/case.ts';
import { sql, type Sql } from '../../case/sql.ts';
import type { FacetName } from '../../present/facets.ts';
import type { Selection } from '../../present/selection.ts';
import { GIVEN_LANGUAGE } from '../languages/languages.ts';
import { HAS_LINK, LINKS } from '../links.ts';
import { selectionSql } from '../selection.ts';
import { countMatches, withMatches } from './matches.ts';

export interface FacetValue {
  /** Null only among languages, for the posts whose language is not yet detected. */
  value: string | null;
  posts: number;
}

export interface FacetRequest {
  facet: FacetName;
  limit: number;
}

/** An estimate reads at least this many posts, so a value in 1% of them is right to about 6%. */
const SAMPLE_POSTS = 100_000;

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

/** Counts among one selected post in `oneIn`, drawn evenly by a hash, and scales up. */
async function countValues(
  theCase: Case,
  selection: Selection,
  { facet, limit, oneIn }: FacetRequest & { oneIn: number },
  signal: AbortSignal,
): Promise<FacetValue[]> {
  const isDrawn = oneIn === 1 ? sql`true` : sql`hash(seq) < ${2 ** 64 / oneIn}::UBIGINT`;
  const count = (where: Sql): Promise<FacetValue[]> =>
    theCase.all(
      sql`SELECT value, posts * ${oneIn} AS posts
          FROM (${COUNTS[facet](sql`(FROM posts WHERE ${where})`)})
          ORDER BY value IS NULL DESC, posts DESC, value LIMIT ${limit}`,
      signal,
    );
  if (selection.query.trim() === '') {
    return count(sql`${isDrawn} AND ${await selectionSql(theCase, selection)}`);
  }
  const among = (matches: Sql): Promise<FacetValue[]> =>
    count(sql`seq IN (SELECT seq FROM ${matches} WHERE ${isDrawn})`);
  return withMatches(theCase, selection, among, signal);
}

/** The commonest values of a facet among the selected posts. */
export function readFacet(
  theCase: Case,
  selection: Selection,
  request: FacetRequest,
  signal: AbortSignal,
): Promise<FacetValue[]> {
  return countValues(theCase, selection, { ...request, oneIn: 1 }, signal);
}

/** A facet for the screen. Unless it has to be `exact`, that of a large selection is estimated. */
export function showFacet(
  theCase: Case,
  selection: Selection,
  { exact, ...request }: FacetRequest & { exact: boolean },
  signal: AbortSignal,
): Promise<{ values: FacetValue[]; isEstimate: boolean }> {
  // One at a time, or five facets would take every thread that the list could be read with.
  return theCase.inTurn('facet', async () => {
    const matches = await countMatches(theCase, selection, signal);
    const oneIn = exact ? 1 : Math.max(1, Math.floor(matches / SAMPLE_POSTS));
    const values = await countValues(theCase, selection, { ...request, oneIn }, signal);
    return { values, isEstimate: oneIn > 1 };
  });
}

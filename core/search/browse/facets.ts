import type { Case } from '../../case/case.ts';
import { sql, type Sql } from '../../case/sql.ts';
import { type FacetName, FACETS } from '../../present/facets.ts';
import type { Selection } from '../../present/selection.ts';
import { indexOf } from '../index/keeper.ts';
import { selectionSql } from '../selection.ts';
import { FACET_VALUES, type FacetValue } from './facet-values.ts';
import { countMatches, withMatches } from './matches.ts';

export interface FacetRequest {
  facet: FacetName;
  limit: number;
}

/** An estimate reads at least this many posts, so a value in 1% of them is right to about 6%. */
const SAMPLE_POSTS = 100_000;

function countsSql(facet: FacetName, posts: Sql): Sql {
  const { of, ignoresCase } = FACET_VALUES[facet];
  const counts = sql`SELECT value, count(*) AS posts FROM (${of(posts)}) GROUP BY value`;
  if (!ignoresCase) return counts;
  return sql`SELECT min(name) AS value, sum(posts) AS posts
    FROM (${counts}) AS spellings(name, posts) GROUP BY lower(name)`;
}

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
          FROM (${countsSql(facet, sql`(FROM posts WHERE ${where})`)})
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

async function countByIndex(
  theCase: Case,
  selection: Selection,
  { facet, limit }: FacetRequest,
  signal: AbortSignal,
): Promise<FacetValue[] | undefined> {
  const index = await indexOf(theCase);
  if (!index?.facets.has(facet)) return undefined;
  const posts = await index.select(selection, signal);
  return index.facets.get(facet)?.commonestAmong(posts, limit, signal);
}

/** The commonest values of a facet among the selected posts. */
export async function readFacet(
  theCase: Case,
  selection: Selection,
  request: FacetRequest,
  signal: AbortSignal,
): Promise<FacetValue[]> {
  const indexed = await countByIndex(theCase, selection, request, signal);
  return indexed ?? countValues(theCase, selection, { ...request, oneIn: 1 }, signal);
}

export interface ShownFacet {
  facet: FacetName;
  values: FacetValue[];
  isEstimate: boolean;
}

/**
 * Every facet, for the screen. Until one is indexed, its counts in a large selection are estimated
 * unless they have to be `exact`.
 */
export async function showFacets(
  theCase: Case,
  selection: Selection,
  { exact, limit }: { exact: boolean; limit: number },
  signal: AbortSignal,
): Promise<ShownFacet[]> {
  const matches = await countMatches(theCase, selection, signal);
  const oneIn = exact ? 1 : Math.max(1, Math.floor(matches / SAMPLE_POSTS));
  const shown: ShownFacet[] = [];
  // One at a time, or five facets would take every thread that the list could be read with.
  for (const facet of Object.keys(FACETS) as FacetName[]) {
    const indexed = await countByIndex(theCase, selection, { facet, limit }, signal);
    const values =
      indexed ?? (await countValues(theCase, selection, { facet, limit, oneIn }, signal));
    shown.push({ facet, values, isEstimate: !indexed && oneIn > 1 });
  }
  return shown;
}

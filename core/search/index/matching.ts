import type { TypedFastBitSet } from 'typedfastbitset';
import { sql } from '../../case/sql.ts';
import type { FacetName } from '../../present/facets.ts';
import type { FacetTest } from '../operator.ts';
import { type Leaf, leavesOf, type Query } from '../query/parse.ts';
import { patternOf } from '../query/pattern.ts';
import { allOperators, querySql, type ReadQuery } from '../selection.ts';
import type { FacetIndex } from './facet-index.ts';
import { numbersOf } from './numbers-of.ts';
import type { Postings } from './postings.ts';
import { postsWithTokens } from './words.ts';

/** One query, and what it is run against. */
interface Search {
  whole: ReadQuery;
  words: Postings[];
  facets: Map<FacetName, FacetIndex>;
  /** All posts are numbered below this. */
  seqs: number;
  inPlay: TypedFastBitSet;
  signal: AbortSignal;
}

function facetTestOf({ name, value }: Leaf & { kind: 'field' }): FacetTest | undefined {
  const operators = allOperators();
  const isWhole = Object.hasOwn(operators, name) && value !== '';
  return isWhole ? operators[name].byFacet?.(value) : undefined;
}

function usesIndex(query: Query): boolean {
  return leavesOf(query).some((leaf) => leaf.kind !== 'field' || facetTestOf(leaf));
}

async function askDatabase(query: Query, search: Search): Promise<TypedFastBitSet> {
  const { whole, seqs, signal } = search;
  const where = await querySql(whole, query);
  return numbersOf(whole.reader, sql`SELECT seq FROM posts WHERE ${where}`, seqs, signal);
}

/** The posts that match, in play or not, if the index can tell. */
async function askIndex(leaf: Leaf, search: Search): Promise<TypedFastBitSet | undefined> {
  const { whole, words, facets, signal } = search;
  if (leaf.kind === 'field') {
    const test = facetTestOf(leaf);
    const found = test && (await facets.get(test.facet)?.postsWith(test.where, signal));
    return found?.isEmpty() ? undefined : found;
  }
  const pattern = patternOf(leaf.kind, leaf.text);
  if ('literal' in pattern) return undefined;
  return postsWithTokens(words, await whole.finder.idsByPlace(pattern.words), signal);
}

/** The posts in play that match. What the index cannot tell is asked of the database. */
export async function matching(query: Query, search: Search): Promise<TypedFastBitSet> {
  const { inPlay } = search;
  if (!usesIndex(query)) return askDatabase(query, search);
  if (query.kind === 'not') return inPlay.new_difference(await matching(query.part, search));
  if (!('parts' in query)) {
    return (await askIndex(query, search))?.intersection(inPlay) ?? askDatabase(query, search);
  }
  const { kind } = query;
  const parts = query.parts.filter(usesIndex);
  const others = query.parts.filter((part) => !parts.includes(part));
  // Together they take one pass over the posts.
  if (others.length > 0) parts.push({ kind, parts: others });
  const found = await matching(parts[0], search);
  for (const part of parts.slice(1)) {
    found[kind === 'and' ? 'intersection' : 'union'](await matching(part, search));
  }
  return found;
}

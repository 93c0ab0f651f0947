import type { TypedFastBitSet } from 'typedfastbitset';
import type { Case } from '../../case/case.ts';
import { sql } from '../../case/sql.ts';
import { leavesOf, type Query } from '../query/parse.ts';
import { tokenIdsByPlace } from '../query/pattern-sql.ts';
import { patternOf } from '../query/pattern.ts';
import { blamingLeaf, querySql } from '../selection.ts';
import type { Postings } from './postings.ts';
import { postsWhere } from './posts-where.ts';
import { postsWithTokens } from './words.ts';

/** One query, and what it is run against. */
export interface Search {
  theCase: Case;
  text: string;
  words: Postings[];
  /** All posts are numbered below this. */
  seqs: number;
  inPlay: TypedFastBitSet;
  signal: AbortSignal;
}

function hasWords(query: Query): boolean {
  return leavesOf(query).some(({ kind }) => kind !== 'field');
}

async function askDatabase(query: Query, search: Search): Promise<TypedFastBitSet> {
  const { theCase, text, seqs, signal } = search;
  const where = await querySql(theCase, query, text);
  return postsWhere(theCase, sql`posts WHERE ${where}`, seqs, signal);
}

/** The posts in play that match. Words are looked up in the index, and operators in the database. */
export async function matching(query: Query, search: Search): Promise<TypedFastBitSet> {
  const { theCase, text, words, inPlay, signal } = search;
  if (query.kind === 'field' || !hasWords(query)) return askDatabase(query, search);
  if (query.kind === 'not') return inPlay.new_difference(await matching(query.part, search));
  if ('parts' in query) {
    const { kind } = query;
    const operators = query.parts.filter((part) => !hasWords(part));
    const parts = query.parts.filter(hasWords);
    // Together they take one pass over the posts.
    if (operators.length > 0) parts.push({ kind, parts: operators });
    const found = await matching(parts[0], search);
    for (const part of parts.slice(1)) {
      found[kind === 'and' ? 'intersection' : 'union'](await matching(part, search));
    }
    return found;
  }
  const pattern = await blamingLeaf(text, query, () => patternOf(query.kind, query.text));
  if ('literal' in pattern) return askDatabase(query, search);
  const idsByPlace = await tokenIdsByPlace(theCase, pattern.words);
  return (await postsWithTokens(words, idsByPlace, signal)).intersection(inPlay);
}

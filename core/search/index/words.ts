import { setImmediate } from 'node:timers/promises';
import { TypedFastBitSet } from 'typedfastbitset';
import type { Case } from '../../case/case.ts';
import { readBatches } from '../../case/read-columns.ts';
import { sql } from '../../case/sql.ts';
import { type Batch, findAny, findInRow, type Postings, PostingsEncoder } from './postings.ts';

/** One of the database's row groups. */
const POSTS_A_STRETCH = 122_880;

/** Indexes the tokens of the posts numbered below `seqs`. */
export async function indexWords(
  theCase: Case,
  seqs: number,
  signal: AbortSignal,
  postsAStretch = POSTS_A_STRETCH,
): Promise<Postings[]> {
  const encoder = new PostingsEncoder(await theCase.value(sql`SELECT count(*) FROM terms`));
  const words: Postings[] = [];
  const encode = (stretch: AsyncIterable<Batch>): Promise<Postings | undefined> =>
    encoder.encode(stretch);
  for (let first = 0; first < seqs; first += postsAStretch) {
    const end = Math.min(seqs, first + postsAStretch);
    const stretch = sql`SELECT seq, tokens FROM imported_posts WHERE seq >= ${first} AND seq < ${end}`;
    const postings = await readBatches(theCase, stretch, encode, signal);
    if (postings) words.push(postings);
  }
  return words;
}

/** The posts that hold one of the tokens given for each place, in a row. */
export async function postsWithTokens(
  words: Postings[],
  idsByPlace: number[][],
  signal: AbortSignal,
): Promise<TypedFastBitSet> {
  const found = new TypedFastBitSet();
  const isPhrase = idsByPlace.length > 1;
  const mostTokens = Math.max(0, ...words.map(({ tokenCount }) => tokenCount));
  const reached = new Uint16Array(isPhrase ? mostTokens : 0);
  for (const postings of words) {
    if (isPhrase) findInRow(postings, idsByPlace, reached, found);
    else findAny(postings, idsByPlace[0], found);
    await setImmediate();
    signal.throwIfAborted();
  }
  return found;
}

import { join, raw, type Reader, sql, type Sql } from '../../case/sql.ts';
import type { Pattern } from './pattern.ts';
import { TokenFinder } from './token-finder.ts';

/** Up to here, one pass over a post's tokens for each id is quicker than a lookup for each token. */
const MOST_PASSES = 16;
/** A phrase is checked in full only in posts that hold this many of its rarest words. */
const SIEVE_WORDS = 2;

// Token ids come from the case, not from the query, so they are written into the statement.

function holdsAny(ids: number[]): Sql {
  if (ids.length <= MOST_PASSES) {
    return raw(`(${ids.map((id) => `list_contains(tokens, ${id}::UINTEGER)`).join(' OR ')})`);
  }
  return sql`seq IN (
    SELECT seq FROM (SELECT seq, unnest(tokens) AS token FROM imported_posts)
    WHERE token IN (SELECT unnest(${ids})::UINTEGER))`;
}

function holdsInRow(idsByPlace: number[][]): Sql {
  // Ids are given in order of first sight, so a word with a high one is likely to be rare.
  const sieve = idsByPlace.toSorted((a, b) => b[0] - a[0]).slice(0, SIEVE_WORDS);
  const inPlace = idsByPlace.map((ids, step) => {
    const token = step === 0 ? 'token' : `tokens[place + ${step}]`;
    return raw(`${token} IN (${ids.join(', ')})`);
  });
  return sql`CASE WHEN ${join(sieve.map(holdsAny), ' AND ')}
    THEN len(list_filter(tokens, lambda token, place: ${join(inPlace, ' AND ')})) > 0
    ELSE false END`;
}

/** The posts that hold these characters in their text or links, in any letter case. */
export function holdsLiteral(literal: string): Sql {
  return sql`(contains(lower(text), ${literal}) OR contains(lower(links), ${literal}))`;
}

export async function patternSql(
  reader: Reader,
  pattern: Pattern,
  finder = new TokenFinder(reader),
): Promise<Sql> {
  if ('literal' in pattern) return holdsLiteral(pattern.literal);
  const idsByPlace = await finder.idsByPlace(pattern.words);
  if (idsByPlace[0].length === 0) return sql`false`;
  return idsByPlace.length === 1 ? holdsAny(idsByPlace[0]) : holdsInRow(idsByPlace);
}

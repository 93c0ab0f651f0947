import { raw, type Reader, sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';

const MOST_NAMED = 5;
const BY_NUMBER = /^post:(\d{1,9})$/;

/**
 * The post that an analyst means by an id, or by `post:N` where several posts share an id, as row
 * numbers from two files do. Excluded posts count only `among` the imported ones.
 */
export async function seqOfPost(
  reader: Reader,
  id: string,
  among: 'posts' | 'imported_posts' = 'posts',
): Promise<number> {
  const number = BY_NUMBER.exec(id)?.[1];
  const isMeant = number ? sql`seq = ${Number(number)}` : sql`id = ${id}`;
  const found = await reader.all<{ seq: number }>(
    sql`SELECT seq FROM ${raw(among)} WHERE ${isMeant} ORDER BY seq LIMIT ${MOST_NAMED}`,
  );
  if (found.length === 1) return found[0].seq;
  if (found.length === 0) {
    throw new Refusal(
      `No post ${among === 'posts' ? 'in play' : 'in this case'} has the id ${id}.`,
    );
  }
  const choices = found.map(({ seq }) => `post:${seq}`).join(', ');
  throw new Refusal(
    `Several posts have the id ${id}. Give one of ${choices}, which a search shows.`,
  );
}

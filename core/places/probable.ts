import { type Reader, sql } from '../case/sql.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import { localPlaces } from './local-places.ts';

export interface ProbablePlace {
  /** The full name, or the name as written where no gazetteer has it. */
  name: string;
  lat: number | null;
  lon: number | null;
  /** How many of the posts that were read name it. */
  posts: number;
}

const MOST_POSTS_READ = 200;

/**
 * For each group of posts, by `seq`, the three places that they name most. Give all groups in one
 * call, since it loads the gazetteer. It needs no earlier analysis.
 */
export async function probablePlaces(
  reader: Reader,
  groups: number[][],
  job: Job,
): Promise<ProbablePlace[][]> {
  const read = groups.map((seqs) => seqs.slice(0, MOST_POSTS_READ));
  if (read.flat().length === 0) return groups.map(() => []);
  const rows = await reader.all<{ seq: number; text: string }>(
    sql`SELECT seq, text FROM posts WHERE seq IN (SELECT unnest(${read.flat()})::UINTEGER)`,
  );
  const textOf = new Map(rows.map(({ seq, text }) => [seq, text]));
  const texts = read.map((seqs) => seqs.flatMap((seq) => textOf.get(seq) ?? []));
  return runTask('places', 'probable', { groups: texts, local: await localPlaces(reader) }, job);
}

import { join, type Reader, sql } from '../case/sql.ts';

/** A post as screens and reports show it. */
export interface PostView {
  seq: number;
  id: string;
  time: number | null;
  dateOnly: boolean;
  author: string | null;
  text: string;
  retweet: boolean;
}

/** To scan this many posts takes about as long as to start reading at another place. */
const WIDEST_GAP = 30_000;

/** The numbers in ascending runs, so that the long stretches between them need not be read. */
function runsOf(seqs: number[]): number[][] {
  const runs: number[][] = [];
  let last = -Infinity;
  for (const seq of new Set(seqs.toSorted((a, b) => a - b))) {
    if (seq - last > WIDEST_GAP) runs.push([]);
    runs[runs.length - 1].push((last = seq));
  }
  return runs;
}

/** Posts by their `seq`, in the order asked for. Those no longer in play are left out. */
export async function postsBySeq(reader: Reader, seqs: number[]): Promise<PostView[]> {
  if (seqs.length === 0) return [];
  const stretches = runsOf(seqs).map(
    (run) => sql`SELECT seq, id, time, date_only AS dateOnly, author, text, retweet
      FROM imported_posts WHERE seq BETWEEN ${run[0]} AND ${run.at(-1)}`,
  );
  const posts = await reader.all<PostView>(sql`
    FROM (${join(stretches, ' UNION ALL ')}) ANTI JOIN excluded_posts USING (seq)
    WHERE seq IN (SELECT unnest(${seqs})::UINTEGER)`);
  const bySeq = new Map(posts.map((post) => [post.seq, post]));
  return seqs.flatMap((seq) => bySeq.get(seq) ?? []);
}

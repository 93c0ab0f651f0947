import { type Reader, sql } from '../case/sql.ts';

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

/** Posts by their `seq`, in the order asked for. Those no longer in play are left out. */
export async function postsBySeq(reader: Reader, seqs: number[]): Promise<PostView[]> {
  if (seqs.length === 0) return [];
  const posts = await reader.all<PostView>(sql`
    SELECT seq, id, time, date_only AS dateOnly, author, text, retweet
    FROM posts WHERE seq IN (SELECT unnest(${seqs})::UINTEGER)`);
  const bySeq = new Map(posts.map((post) => [post.seq, post]));
  return seqs.flatMap((seq) => bySeq.get(seq) ?? []);
}

import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';

export interface PostNote {
  seq: number;
  /** Starred posts are quoted in the report, with their notes. Other notes stay in the case. */
  starred: boolean;
  note: string;
}

export interface NotedPost extends PostNote {
  id: string;
}

/** Stars and notes, in the order in which the posts were written. */
export function listNotes(reader: Reader): Promise<NotedPost[]> {
  return reader.all<NotedPost>(sql`
    SELECT seq, id, starred, note FROM post_notes JOIN imported_posts USING (seq)
    ORDER BY time, seq`);
}

/** Changes a post's star, its note or both. */
export function notePost(
  theCase: Case,
  { seq, starred, note }: Pick<PostNote, 'seq'> & Partial<PostNote>,
): Promise<void> {
  return theCase.write('note', { starred, note }, async (transaction) => {
    const post = await transaction.first<{ id: string; starred: boolean; note: string }>(sql`
      SELECT id, coalesce(starred, false) AS starred, coalesce(note, '') AS note
      FROM imported_posts LEFT JOIN post_notes USING (seq) WHERE seq = ${seq}`);
    if (!post) throw new Refusal('That post is not in the case.');
    transaction.details.post = post.id;
    await transaction.run(sql`
      INSERT OR REPLACE INTO post_notes
      VALUES (${seq}, ${starred ?? post.starred}, ${note?.trim() ?? post.note})`);
    await transaction.run(sql`DELETE FROM post_notes WHERE NOT starred AND note = ''`);
  });
}

import { z } from 'zod';
import type { Case } from '../case/case.ts';
import { readColumns } from '../case/read-columns.ts';
import { type Reader, sql, type Sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { sealRows } from '../custody/seal.ts';
import { Refusal } from '../errors.ts';
import { type PostView, postsBySeq } from '../search/posts.ts';
import { taskNamed } from './definitions.ts';
import { nearCopyKeys } from './queue/pool.ts';
import { addLabels, type How, type NewLabels } from './store.ts';

const anyDecision = z.object({
  task: z.string(),
  /** One of the task's labels, or "unsure". For a thread, "unsure" means incoherent. */
  label: z.string().trim().min(1),
  note: z.string().trim().optional(),
  model: z.string().optional(),
});
export const postDecisionSchema = anyDecision.extend({
  seq: z.int(),
  /** The post was drawn at random. */
  check: z.boolean().optional(),
  /** Its near-copies take the label too. */
  copies: z.boolean().optional(),
});
export const threadDecisionSchema = anyDecision.extend({ thread: z.int() });

export interface Decided {
  decision: number;
  /** How many posts it labelled. */
  posts: number;
}

export interface Decision {
  id: number;
  how: How;
  /** Null for "unsure", and for an import of several labels. */
  label: string | null;
  who: string;
  time: string;
  model: string | null;
  note: string | null;
  thread: number | null;
  posts: number;
  /** The post that was read, unless the decision was on a thread or a file. */
  post: PostView | null;
}

async function seqsOf(reader: Reader, query: Sql): Promise<Uint32Array> {
  return (await readColumns<{ seq: Uint32Array }>(reader, query)).seq;
}

async function record(theCase: Case, labels: NewLabels): Promise<Decided> {
  const { seqs, copies = [], ...details } = labels;
  const posts = seqs.length + copies.length;
  const decision = await theCase.write('label', { ...details, posts }, (transaction) =>
    addLabels(transaction, labels),
  );
  return { decision, posts };
}

/** Labels a post that the analyst has read. The label is on disk when this resolves. */
export async function labelPost(
  theCase: Case,
  { seq, label, check, copies, ...rest }: z.output<typeof postDecisionSchema>,
): Promise<Decided> {
  const post = await theCase.first<{ key: number }>(
    sql`SELECT copy_key AS key FROM posts WHERE seq = ${seq}`,
  );
  if (!post) throw new Refusal('That post is no longer among those in play.');
  const keys = copies ? await nearCopyKeys(theCase, post.key) : [];
  const others = sql`SELECT seq FROM posts WHERE copy_key IN (SELECT unnest(${keys})) AND seq <> ${seq}`;
  return record(theCase, {
    ...rest,
    how: check ? 'check' : 'post',
    labels: label,
    seqs: [seq],
    copies: copies ? await seqsOf(theCase, others) : [],
  });
}

export async function labelThread(
  theCase: Case,
  { label, ...rest }: z.output<typeof threadDecisionSchema>,
): Promise<Decided> {
  const seqs = await seqsOf(
    theCase,
    sql`SELECT seq FROM thread_posts SEMI JOIN posts USING (seq) WHERE thread = ${rest.thread}`,
  );
  if (seqs.length === 0) throw new Refusal(`There is no thread ${rest.thread} in play.`);
  return record(theCase, { ...rest, how: 'thread', labels: label, seqs });
}

/** The decisions that have not been undone. */
export const LIVE_DECISIONS = sql`(FROM decisions ANTI JOIN undone_decisions ON decision = id)`;

/** Returns the ids of the decisions that it undid. */
export async function undoWhere(transaction: Transaction, where: Sql): Promise<number[]> {
  const batch = await transaction.value<number>(sql`SELECT nextval('decision_ids')`);
  const undone = await transaction.all<{ decision: number }>(sql`
    INSERT INTO undone_decisions SELECT id, ${batch} FROM ${LIVE_DECISIONS} WHERE ${where}
    RETURNING decision`);
  await sealRows(transaction, 'undone_decisions', 'batch', batch);
  return (transaction.details.undone = undone.map(({ decision }) => decision));
}

/** Undoes a decision, by default the task's newest. The labels that it replaced stand again. */
export function undoDecision(theCase: Case, taskName: string, id?: number): Promise<number> {
  return theCase.write('label', { task: taskName }, async (transaction) => {
    const { name } = await taskNamed(transaction, taskName);
    const which = id ?? sql`(SELECT max(id) FROM ${LIVE_DECISIONS} WHERE task = ${name})`;
    const undone = await undoWhere(transaction, sql`task = ${name} AND id = ${which}`);
    if (undone.length > 0) return undone[0];
    throw new Refusal(`The task "${name}" has no ${id ? `decision ${id}` : 'decision'} to undo.`);
  });
}

/** Newest first. */
export async function listDecisions(
  reader: Reader,
  taskName: string,
  limit: number,
): Promise<Decision[]> {
  const { name } = await taskNamed(reader, taskName);
  const rows = await reader.all<Omit<Decision, 'post'> & { seq: number | null }>(sql`
    WITH newest AS (FROM ${LIVE_DECISIONS} WHERE task = ${name} ORDER BY id DESC LIMIT ${limit})
    SELECT id, how, who, time, model, note, thread, count(*) AS posts,
      CASE WHEN min(label) = max(label) THEN min(label) END AS label,
      min(seq) FILTER (how IN ('post', 'check') AND NOT spread) AS seq
    FROM newest JOIN labels ON decision = id GROUP BY ALL ORDER BY id DESC`);
  const seqs = rows.flatMap(({ seq }) => seq ?? []);
  const posts = new Map((await postsBySeq(reader, seqs)).map((post) => [post.seq, post]));
  return rows.map(({ seq, ...row }) => ({ ...row, post: posts.get(seq ?? -1) ?? null }));
}

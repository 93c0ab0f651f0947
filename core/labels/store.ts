import { analystName } from '../case/log.ts';
import { sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { sealRows } from '../custody/seal.ts';
import { ensureTask, labelNamed, taskNamed } from './definitions.ts';

/**
 * How a post came by its label, as `current_labels.how` gives it.
 * - `check`: read by the analyst, and drawn at random, so fit for unbiased scores.
 * - `post`: read by the analyst, and chosen by them or by a model.
 * - `copy`: a near-copy of a post that was read.
 * - `thread`: a member of a thread that was labelled as a whole.
 * - `import`: from a file.
 */
export type How = 'check' | 'post' | 'copy' | 'thread' | 'import';

export interface NewLabels {
  task: string;
  /** `copy` is for importing labels that were spread elsewhere. See also `copies`. */
  how: How;
  seqs: ArrayLike<number>;
  /** One label for all of `seqs`, or one each. A blank one is skipped. */
  labels: string | readonly string[];
  /** Near-copies of the first post, which take its label. */
  copies?: ArrayLike<number>;
  /** For an import, the file or column that it came from. */
  note?: string;
  model?: string;
  thread?: number;
  /** Who decided, where that was not this analyst. */
  who?: string;
}

/**
 * Records one decision, which is undone as one, and returns its id. An import makes the task and
 * the labels that it needs; any other decision must use those that exist.
 */
export async function addLabels(transaction: Transaction, given: NewLabels): Promise<number> {
  const { how, labels, copies = [] } = given;
  const labelAt = (index: number): string => (typeof labels === 'string' ? labels : labels[index]);
  const written = [...new Set([labels].flat())].filter((label) => label.trim() !== '');
  const task =
    how === 'import'
      ? await ensureTask(transaction, given.task, written)
      : await taskNamed(transaction, given.task);
  const spelling = new Map(written.map((label) => [label, labelNamed(task, label)]));

  const rows = Uint32Array.from(given.seqs, (_, index) => index).filter((index) =>
    spelling.has(labelAt(index)),
  );
  const decision = await transaction.value<number>(sql`
    INSERT INTO decisions VALUES (nextval('decision_ids'), ${task.name}, ${how},
      ${given.who ?? analystName()}, ${new Date().toISOString()},
      ${given.model}, ${given.thread}, ${given.note || null})
    RETURNING id`);
  const append = (seq: Uint32Array, label: (string | null)[], spread: boolean): Promise<void> =>
    transaction.append('labels', {
      decision: new Int32Array(seq.length).fill(decision),
      seq,
      label,
      spread: new Uint8Array(seq.length).fill(Number(spread)),
    });
  const spelt = Array.from(rows, (index) => spelling.get(labelAt(index)) ?? null);
  const seqs = rows.map((index) => given.seqs[index]);
  await append(seqs, spelt, how === 'thread' || how === 'copy');
  const copied = Array.from(copies, () => spelt[0]);
  await append(Uint32Array.from(copies), copied, true);
  await sealRows(transaction, 'decisions', 'id', decision);
  await sealRows(transaction, 'labels', 'decision', decision);
  return decision;
}

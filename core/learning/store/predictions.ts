import type { Case } from '../../case/case.ts';
import { saveResult } from '../../case/results.ts';
import { type Reader, sql } from '../../case/sql.ts';
import type { Transaction } from '../../case/transaction.ts';
import type { Lists } from '../../case/vectors.ts';
import type { Predictions } from '../model/score.ts';

/** The kind of stored result that holds a run's `LabelCounts`. */
export const CLASSIFY = 'classify';

/** A run of a model over the posts. */
export interface Classification {
  model: string;
  labels: string[];
  /** Of the model's file. */
  sha256: string;
  /** The `revisionOf` the case that was classified. */
  revision: string;
}

export type PredictedBatch = Omit<Predictions, 'labels'> & { seq: Uint32Array };

export interface LabelCounts {
  model: string;
  /** Every post is counted under its label, and those that are unfamiliar once more below. */
  counts: Record<string, number>;
  unfamiliar: number;
}

/** A list column whose rows all have `length` values. */
export function evenLists(values: Float32Array, length: number): Lists {
  const offsets = new Uint32Array(values.length / length + 1);
  for (let row = 1; row < offsets.length; row++) offsets[row] = row * length;
  return { offsets, values };
}

export function classificationOf(
  reader: Reader,
  model: string,
): Promise<(Classification & { run: number }) | undefined> {
  return reader.first(sql`FROM classifications WHERE model = ${model}`);
}

export async function dropPredictions(transaction: Transaction, model: string): Promise<void> {
  const old = await classificationOf(transaction, model);
  if (!old) return;
  await transaction.run(sql`DELETE FROM predicted WHERE run = ${old.run}`);
  await transaction.run(sql`DELETE FROM classifications WHERE run = ${old.run}`);
}

async function saveCounts(
  transaction: Transaction,
  { model, labels, revision }: Classification,
  tally: Uint32Array,
  unfamiliar: number,
): Promise<LabelCounts> {
  const counts = Object.fromEntries(labels.map((label, k) => [label, tally[k]]));
  transaction.details.counts = counts;
  const value = { model, counts, unfamiliar };
  await saveResult(transaction, { kind: CLASSIFY, name: model, options: {}, value, revision });
  return value;
}

/** Replaces a model's predictions. If it fails or is cancelled, the old ones stay. */
export function savePredictions(
  theCase: Case,
  classification: Classification,
  batches: AsyncIterable<PredictedBatch> | Iterable<PredictedBatch>,
  signal: AbortSignal,
): Promise<LabelCounts> {
  const { model, labels, sha256, revision } = classification;
  const save = async (transaction: Transaction): Promise<LabelCounts> => {
    await dropPredictions(transaction, model);
    const run = await transaction.value<number>(sql`
      INSERT INTO classifications VALUES (nextval('classification_ids'), ${model}, ${labels},
        ${sha256}, ${revision}, ${new Date().toISOString()})
      RETURNING run`);
    const tally = new Uint32Array(labels.length);
    let unfamiliarPosts = 0;
    for await (const { seq, predicted, probabilities, unfamiliar } of batches) {
      for (let row = 0; row < seq.length; row++) {
        tally[predicted[row]]++;
        unfamiliarPosts += unfamiliar[row];
      }
      await transaction.append('predicted', {
        run: new Uint32Array(seq.length).fill(run),
        seq,
        choice: predicted,
        unfamiliar,
        probabilities: evenLists(probabilities, labels.length),
      });
    }
    return saveCounts(transaction, classification, tally, unfamiliarPosts);
  };
  return theCase.write('classify', { model, sha256 }, save, signal);
}

/** A revision begins with the posts that sources have brought and the sources withdrawn. */
function sourcesIn(revision: string): string {
  return revision.split('-', 2).join();
}

/**
 * Makes a run's predictions those of `revision`, if only exclusions have changed since and it
 * scored every post now in play. Returns whether it did.
 */
export async function carryPredictions(
  theCase: Case,
  last: Classification & { run: number },
  revision: string,
): Promise<boolean> {
  if (sourcesIn(last.revision) !== sourcesIn(revision)) return false;
  const groups = await theCase.all<{
    choice: number | null;
    posts: number;
    unfamiliar: number;
  }>(sql`
    SELECT choice, count(*) AS posts, count(*) FILTER (unfamiliar) AS unfamiliar
    FROM posts LEFT JOIN (FROM predicted WHERE run = ${last.run}) USING (seq) GROUP BY choice`);
  const tally = new Uint32Array(last.labels.length);
  for (const { choice, posts } of groups) {
    if (choice === null) return false;
    tally[choice] = posts;
  }
  const unfamiliar = groups.reduce((sum, group) => sum + group.unfamiliar, 0);
  const { model, sha256, run } = last;
  await theCase.write('classify', { model, sha256 }, async (transaction) => {
    await transaction.run(
      sql`UPDATE classifications SET revision = ${revision} WHERE run = ${run}`,
    );
    await saveCounts(transaction, { ...last, revision }, tally, unfamiliar);
  });
  return true;
}

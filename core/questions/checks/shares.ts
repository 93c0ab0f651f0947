import { sum } from 'd3-array';
import type { Case } from '../../case/case.ts';
import { type Reader, sql, type Sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import { ensureTask, nameKey } from '../../labels/definitions.ts';
import { addLabels } from '../../labels/store.ts';
import { classificationOf } from '../../learning/store/predictions.ts';
import { type CheckedShare, LEAST_CHECKED } from '../../present/questions/checks.ts';
import { postsBySeq, type PostView } from '../../search/posts.ts';
import { RANDOM_PLACE } from '../sample.ts';
import { correctShares } from './estimate.ts';

const LARGEST_SAMPLE = 2000;

export interface CheckedShares {
  checked: number;
  /** The posts that the shares are of. */
  total: number;
  shares: CheckedShare[];
}

/** How far the check of one model has come. */
export interface SpotCheck {
  model: string;
  labels: string[];
  /** The model's share of the posts in play for each label. */
  modelShares: number[];
  /** Posts that were read, and those of them that the analyst could not decide. */
  read: number;
  unsure: number;
  /** How many of the decided posts the model had right. */
  agreed: number;
  result: CheckedShares | null;
  /** The next posts to read, without the model's label, which would sway the reader. */
  next: PostView[];
  /** The post that was read last. */
  last: PostView | null;
}

interface Drawn {
  seq: number;
  predicted: string;
  isRead: boolean;
  given: string | null;
}

/** Kept apart from the analyst's own tasks, whose labels may mean other things. */
function taskOf(model: string): string {
  return `${model}-check`;
}

function predictedBy(model: string): Sql {
  return sql`(SELECT seq, label FROM predictions SEMI JOIN posts USING (seq) WHERE model = ${model})`;
}

async function labelsOf(reader: Reader, model: string): Promise<string[]> {
  const run = await classificationOf(reader, model);
  if (run) return run.labels;
  throw new Refusal(`The model "${model}" has not been run on this case. Classify with it first.`);
}

export async function checkableModels(reader: Reader): Promise<string[]> {
  return reader.value(sql`SELECT coalesce(list(model ORDER BY model), []) FROM classifications`);
}

function drawSample(reader: Reader, model: string): Promise<Drawn[]> {
  return reader.all<Drawn>(sql`
    WITH drawn AS (FROM ${predictedBy(model)} ORDER BY ${RANDOM_PLACE} LIMIT ${LARGEST_SAMPLE}),
    given AS (FROM standing_labels WHERE task = ${taskOf(model)} AND how = 'check')
    SELECT seq, drawn.label AS predicted, task IS NOT NULL AS isRead, given.label AS given
    FROM drawn LEFT JOIN given USING (seq) ORDER BY ${RANDOM_PLACE}`);
}

/**
 * Posts are offered in one fixed random order, and the sample is those before the first unread
 * one. So it stays a simple random sample whatever is imported or excluded afterwards.
 */
export async function spotCheck(reader: Reader, model: string, upcoming = 1): Promise<SpotCheck> {
  const labels = await labelsOf(reader, model);
  const drawn = await drawSample(reader, model);
  const tally = await reader.all<{ label: string; posts: number }>(
    sql`SELECT label, count(*) AS posts FROM ${predictedBy(model)} GROUP BY label`,
  );
  const unread = drawn.filter(({ isRead }) => !isRead);
  const read = unread.length > 0 ? drawn.slice(0, drawn.indexOf(unread[0])) : drawn;
  const decided = read.flatMap(({ predicted, given }) => {
    const label = labels.find((name) => nameKey(name) === nameKey(given ?? ''));
    return label === undefined ? [] : [{ predicted, label }];
  });
  const strata = labels.map((label) => ({
    label,
    posts: tally.find((row) => row.label === label)?.posts ?? 0,
    checked: decided.filter(({ predicted }) => predicted === label).map((post) => post.label),
  }));
  const total = sum(strata, ({ posts }) => posts);
  const isEnough = decided.length >= LEAST_CHECKED || (unread.length === 0 && decided.length > 0);
  const viewsOf = (posts: Drawn[]): Promise<PostView[]> =>
    postsBySeq(
      reader,
      posts.map(({ seq }) => seq),
    );
  return {
    model,
    labels,
    modelShares: strata.map(({ posts }) => posts / (total || 1)),
    read: read.length,
    unsure: read.length - decided.length,
    agreed: decided.filter(({ predicted, label }) => predicted === label).length,
    result: isEnough ? { checked: decided.length, total, shares: correctShares(strata) } : null,
    next: await viewsOf(unread.slice(0, upcoming)),
    last: (await viewsOf(read.slice(-1))).at(0) ?? null,
  };
}

/** A model's shares as corrected by the analyst. Without them a share is the model's estimate. */
export async function checkedShares(
  reader: Reader,
  model: string,
): Promise<CheckedShares | undefined> {
  const isBegun = await reader.first(sql`FROM decisions WHERE task = ${taskOf(model)} LIMIT 1`);
  if (!isBegun || !(await classificationOf(reader, model))) return undefined;
  return (await spotCheck(reader, model, 0)).result ?? undefined;
}

/** Records the analyst's labels, or "unsure", for posts of the sample. */
export async function recordChecks(
  theCase: Case,
  model: string,
  answers: { seq: number; label: string }[],
): Promise<void> {
  const known = await labelsOf(theCase, model);
  const drawn = new Set((await drawSample(theCase, model)).map(({ seq }) => seq));
  const stranger = answers.find(({ seq }) => !drawn.has(seq));
  if (stranger) throw new Refusal(`Post ${stranger.seq} is not in the random sample.`);
  await theCase.write('spot check', { model, answers }, async (transaction) => {
    const task = await ensureTask(transaction, taskOf(model), known);
    const seqs = answers.map(({ seq }) => seq);
    const labels = answers.map(({ label }) => label);
    await addLabels(transaction, { task: task.name, how: 'check', seqs, labels });
  });
}

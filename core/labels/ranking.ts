import type { Case } from '../case/case.ts';
import { joinBatches, scanPosts } from '../case/scan-posts.ts';
import { type Reader, sql } from '../case/sql.ts';
import type { Job } from '../jobs/job.ts';
import { mapTask, runTask } from '../jobs/pool.ts';
import { type PostView, postsBySeq } from '../search/posts.ts';
import { type Goal, readEvidence } from './queue/evidence.ts';
import { readPoolTexts } from './queue/pool.ts';

/** Our own, and Relevancer's naive Bayes. */
export type RankingLearner = 'svm' | 'bayes';

export interface RankingSummary {
  task: string;
  label: string;
  learner: RankingLearner;
  /** How many posts have the label or would get it from the model. */
  likely: number;
  smoothing?: number;
}

export interface RankedPost extends PostView {
  rank: number;
  likely: boolean;
  /** The label that a person gave it, if any. */
  label: string | null;
}

interface Scored {
  seq: Uint32Array;
  scores: Float64Array;
  smoothing?: number;
}

async function scoreCase(
  theCase: Case,
  goal: Goal,
  learner: RankingLearner,
  job: Job,
): Promise<Scored> {
  job.progress('Learning from the labels');
  const pool = await readPoolTexts(theCase, job.signal);
  const evidence = await readEvidence(theCase, goal);
  const lesson = { learner, pool, evidence, criteria: goal.criteria };
  const ranker = await runTask('labels', 'fitForRanking', lesson, job);
  const smoothing = 'smoothing' in ranker ? ranker.smoothing : undefined;
  return scanPosts(
    theCase,
    { columns: ['copyKey', 'time'], feature: 'labels', stage: 'Ranking every post' },
    job,
    async ({ batches, posts, terms, workers }) => {
      const task = { input: { ranker, evidence, terms }, workers };
      const scored = mapTask('labels', 'scorePosts', task, batches, job);
      const none = { seq: new Uint32Array(), scores: new Float64Array() };
      return { ...none, ...(await joinBatches(scored, posts)), smoothing };
    },
  );
}

/** Ranks every post for a label. The query `likely:TASK=LABEL` then finds the probable ones. */
export async function rankCase(
  theCase: Case,
  goal: Goal,
  learner: RankingLearner,
  job: Job,
): Promise<RankingSummary> {
  const { seq, scores, smoothing } = await scoreCase(theCase, goal, learner, job);
  const { order, known, likely } = await runTask('labels', 'bestPosts', { scores }, job);
  const [task, label] = [goal.task.name, goal.label];
  const summary = { task, label, learner, likely, smoothing };
  await theCase.write(
    'rank',
    summary,
    async (transaction) => {
      await transaction.run(
        sql`DELETE FROM ranked_posts WHERE task = ${task} AND label = ${label}`,
      );
      await transaction.append('ranked_posts', {
        task: new Array<string>(order.length).fill(task),
        label: new Array<string>(order.length).fill(label),
        seq: order.map((row) => seq[row]),
        rank: order.map((_, place) => place + 1),
        known: new Uint8Array(order.length).fill(1, 0, known),
        likely: new Uint8Array(order.length).fill(1, 0, likely),
      });
    },
    job.signal,
  );
  return summary;
}

/** How many posts in play the last ranking found likely. */
export function countLikely(reader: Reader, { task, label }: Goal): Promise<number> {
  return reader.value<number>(sql`
    SELECT count(*) FROM ranked_posts SEMI JOIN posts USING (seq)
    WHERE task = ${task.name} AND label = ${label} AND likely`);
}

/** The top of the last ranking. With `unread`, only texts that had no label, once each. */
export async function rankedPosts(
  reader: Reader,
  { task, label }: Goal,
  { limit, unread = false }: { limit: number; unread?: boolean },
): Promise<RankedPost[]> {
  const rows = await reader.all<Pick<RankedPost, 'seq' | 'rank' | 'likely' | 'label'>>(sql`
    SELECT seq, rank, likely, given.label
    FROM ranked_posts ranked JOIN posts USING (seq)
      LEFT JOIN (FROM current_labels WHERE task = ${task.name}) given USING (seq)
    WHERE ranked.task = ${task.name} AND ranked.label = ${label}
      AND NOT (${unread} AND how IS NOT DISTINCT FROM 'thread')
    QUALIFY NOT ${unread} OR (NOT known AND rank = min(rank) OVER (PARTITION BY copy_key))
    ORDER BY rank LIMIT ${limit}`);
  const seqs = rows.map(({ seq }) => seq);
  return (await postsBySeq(reader, seqs)).map((post, place) => ({ ...post, ...rows[place] }));
}

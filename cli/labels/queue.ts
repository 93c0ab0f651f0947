import type { Command } from 'commander';
import type { Case } from '../../core/case/case.ts';
import { Refusal, WrongUsage } from '../../core/errors.ts';
import type { Job } from '../../core/jobs/job.ts';
import type { Goal } from '../../core/labels/queue/evidence.ts';
import type { RankingLearner } from '../../core/labels/ranking.ts';
import { countOf, formatNumber } from '../../core/present/format.ts';
import { describeUnfound } from '../../core/present/labels/decisions.ts';
import { likelyPosts, UNSURE } from '../../core/present/labels/queries.ts';
import { postDocument, postLine } from '../documents.ts';
import { choice, integerFrom } from '../options.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';
import { threadDocument, threadLines } from './threads.ts';

interface GoalOptions extends JsonOption {
  label?: string;
}

interface NextOptions extends GoalOptions {
  strategy: 'likely' | 'uncertain' | 'random' | 'largest';
  count: number;
  threads?: boolean;
  query: string;
}

type RankOptions = GoalOptions & { learner: RankingLearner; limit: number; unread?: boolean };
type GoalAction<Options> = (theCase: Case, goal: Goal, options: Options, job: Job) => Promise<void>;

/** Adds a command on a task and the label that is sought. */
function goalCommand<Options extends GoalOptions>(
  parent: Command,
  name: string,
  action: GoalAction<Options>,
): Command {
  return parent
    .command(`${name} <case> <task>`)
    .option('--label <label>', 'the label to look for (default: the task’s first)')
    .action(async (dir: string, task: string, options: Options) => {
      const { goalOf } = await import('../../core/labels/queue/evidence.ts');
      await withCase(dir, async (theCase, job) =>
        action(theCase, await goalOf(theCase, task, options.label), options, job),
      );
    });
}

const offerThreads: GoalAction<NextOptions> = async (theCase, goal, options) => {
  const { strategy } = options;
  if (strategy === 'random') throw new WrongUsage('Spot checks are of posts, not threads.');
  const { nextThreads } = await import('../../core/labels/queue/offers.ts');
  const next = await nextThreads(theCase, goal, { ...options, strategy });
  if (!next) throw new Refusal('There are no threads yet. Run "afterword clusters" first.');
  print(options, { model: next.model, threads: next.offers.map(threadDocument) }, () => [
    ...next.offers.flatMap(threadLines),
    `Undecided: ${formatNumber(next.open)} of ${countOf(next.total, 'thread')}.`,
  ]);
};

const offerPosts: GoalAction<NextOptions> = async (theCase, goal, options) => {
  if (options.strategy === 'largest') throw new WrongUsage('"largest" goes with --threads.');
  const { nextPosts } = await import('../../core/labels/queue/offers.ts');
  const { model, offers } = await nextPosts(theCase, goal, options.strategy, options.count);
  const posts = offers.map(({ post, check, copies }) => ({ ...postDocument(post), check, copies }));
  print(options, { model, posts }, () =>
    posts.length > 0 ? posts.map(postLine) : 'Every text has a label.',
  );
};

const status: GoalAction<GoalOptions> = async (theCase, goal, options) => {
  const { estimatesOf, tallyOf } = await import('../../core/labels/queue/progress.ts');
  const { counts, unlabelled } = await tallyOf(theCase, goal);
  const estimates = await estimatesOf(theCase, goal);
  print(
    options,
    { task: goal.task.name, label: goal.label, counts, unlabelled, ...estimates },
    () => [
      ...counts.map(
        ({ label, total, read, spread, imported }) =>
          `${label ?? UNSURE}: ${countOf(total, 'post')} (${read} read, ${spread} spread, ${imported} imported)`,
      ),
      `no label: ${countOf(unlabelled, 'post')}`,
      describeUnfound(estimates, goal.label),
      ...estimates.curve.map(
        ({ decisions, f1 }) =>
          `F1 on the spot checks after ${decisions} decisions: ${f1.toFixed(2)}`,
      ),
    ],
  );
};

const rank: GoalAction<RankOptions> = async (theCase, goal, options, job) => {
  const { rankCase, rankedPosts } = await import('../../core/labels/ranking.ts');
  const summary = await rankCase(theCase, goal, options.learner, job);
  const best = await rankedPosts(theCase, goal, options);
  const posts = best.map((post) => {
    const { rank: place, likely, label } = post;
    return { rank: place, ...postDocument(post), likely, label };
  });
  const { query } = likelyPosts(summary.task, summary.label);
  print(options, { ...summary, posts }, () => [
    ...posts.map((post) => `${post.rank}. ${postLine(post)}`),
    `Likely “${summary.label}”: ${countOf(summary.likely, 'post')}. Search for ${query} to see all.`,
  ]);
};

export function addQueueCommands(labels: Command): void {
  goalCommand<NextOptions>(labels, 'next', (theCase, goal, options, job) =>
    (options.threads ? offerThreads : offerPosts)(theCase, goal, options, job),
  )
    .description('show what to label next')
    .addOption(
      choice('--strategy <name>', 'random posts are spot checks; largest is for threads', [
        'likely',
        'uncertain',
        'random',
        'largest',
      ]).default('likely'),
    )
    .option('--count <n>', 'how many', integerFrom(1, 1000), 10)
    .option('--threads', 'offer threads, not posts')
    .option('--query <query>', 'the threads that were found for this query', '');
  goalCommand(labels, 'status', status).description(
    'count the labels, score the model and estimate what is still unfound',
  );
}

export function addRankCommand(program: Command): void {
  goalCommand(program, 'rank', rank)
    .description('rank every post for a label, learning from the labels so far')
    .addOption(choice('--learner <name>', 'bayes is Relevancer’s', ['svm', 'bayes']).default('svm'))
    .option('--limit <n>', 'how many to show', integerFrom(0), 20)
    .option('--unread', 'show only texts without a label, once each');
}

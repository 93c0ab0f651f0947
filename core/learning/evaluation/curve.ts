import type { Progress } from '../../jobs/job.ts';
import { indices } from '../learners/rows.ts';
import type { LearningCurve } from '../../present/models/figures.ts';
import type { Trainer } from '../training/trainer.ts';
import { type Fold, stratifiedOrder } from './folds.ts';
import { meanOf, spreadOf } from './metrics.ts';
import { foldsOf, testSplit } from './validation.ts';

/** As in Power et al., figure 3. */
const FIVE_PERCENT_STEPS = indices(20).map((step) => (step + 1) / 20);
/** A curve uses as many of the ten folds as keep it to about this many posts and labels a step. */
const POSTS_A_STEP = 5000;
const FEWEST_SPLITS = 3;
/** A tenth of a small set is too few posts to score, so it is cut into five. */
const SMALL_SET = 200;

function splitsFor({ posts, recipe }: Trainer): Fold[] {
  const folds = foldsOf(posts, recipe.seed);
  const { length } = folds[0].train;
  if (length < SMALL_SET) return foldsOf(posts, recipe.seed, { count: 5 });
  return folds.slice(
    0,
    Math.max(FEWEST_SPLITS, Math.floor(POSTS_A_STEP / (length * (posts.labels.length - 1)))),
  );
}

/**
 * Each split's mean recall. A rare label that a split lacks counts with its recall in the others,
 * since leaving it out would flatter that split.
 */
export function balancedAccuracies(splits: { recall: number; support: number }[][]): number[] {
  const recalls = splits[0].map((_, label) =>
    splits.filter((scores) => scores[label].support > 0).map((scores) => scores[label].recall),
  );
  const tested = indices(recalls.length).filter((label) => recalls[label].length > 0);
  return splits.map((scores) =>
    meanOf(
      tested.map((label) =>
        scores[label].support > 0 ? scores[label].recall : meanOf(recalls[label]),
      ),
    ),
  );
}

/** Balanced accuracy on held-out posts, after training on a growing share of each split. */
export function learningCurve(
  name: string,
  trainer: Trainer,
  progress?: Progress,
  { splits = splitsFor(trainer), shares = FIVE_PERCENT_STEPS } = {},
): LearningCurve {
  const { truth, labels } = trainer.posts;
  const orders = splits.map(({ train }) => stratifiedOrder(train, truth, trainer.recipe.seed));
  const most = meanOf(orders.map((order) => order.length));
  const points = shares
    .filter((share) => share * most >= labels.length)
    .map((share) => {
      progress?.(`Drawing the learning curve: ${name}`, share ** 2);
      const results = splits.map(({ test }, split) => {
        const train = orders[split].slice(0, Math.round(share * orders[split].length));
        return testSplit(trainer, { train, test }).classes;
      });
      return { labels: Math.round(share * most), ...spreadOf(balancedAccuracies(results)) };
    });
  const isNew = (at: number): boolean => points[at].labels !== points[at + 1]?.labels;
  return { name, points: points.filter((_, at) => isNew(at)) };
}

import { join } from 'node:path';
import { timeInId } from '../../../core/archive/ids.ts';
import { assess } from '../../../core/labels/learn/assess.ts';
import { poolFeatures } from '../../../core/labels/learn/features/pool.ts';
import { poolCorpus } from '../../../core/labels/learn/lesson.ts';
import { bayesMargins, fitBayesRanker } from '../../../core/labels/learn/relevancer.ts';
import { preparePool } from '../../../core/labels/queue/lessons.ts';
import { withoutCopies } from '../../../core/learning/evaluation/folds.ts';
import { meanOf } from '../../../core/learning/evaluation/metrics.ts';
import { corpusOf } from '../../../core/text/corpus.ts';
import { readTable } from '../datasets.ts';
import type { Row } from '../suite.ts';
import { averagePrecision, type Habits, Review } from './review.ts';
import { threadsIn } from './threads.ts';

const SEEDS = [1, 2, 3, 4, 5];
const READS = 1000;
const DECISIONS = 300;
/** Threads first and then the most uncertain posts did best on HumAID's stand-in tasks. */
const THREADS_UNTIL = 60;
const TARGETS = { recall: 0.8, averagePrecision: 0.72 };

function readNeeds(data: string): { id: string; text: string; relevant: boolean }[] {
  const rows = readTable(join(data, 'nepal-needs', 'tweets.csv'));
  return withoutCopies(corpusOf(rows.map(({ text }) => text)).copyKey).map((row) => {
    const { id, text, need, availability } = rows[row];
    return { id, text, relevant: need === '1' || availability === '1' };
  });
}

type Pool = Review['pool'];

function holdsTheTruth({ pool, labelled, unlabelled }: Review, truth: boolean[]): boolean {
  const share = meanOf(unlabelled.map((row) => Number(truth[row])));
  const { unfoundShare } = assess({ ...pool, labelled, given: [] });
  return unfoundShare !== null && unfoundShare.low <= share && share <= unfoundShare.high;
}

function* findingRows(pool: Pool, plain: Pool, truth: boolean[]): Generator<Row> {
  const reviews = (features: Pool, habits?: Habits): Review[] =>
    SEEDS.map((seed) => new Review(features, truth, seed).readPosts(READS, 'likely', habits));
  const row = (variant: string, done: Review[]): Row & { ours: number } => ({
    test: `Nepal needs, found in 1,000 single-post decisions${variant}`,
    measure: 'recall',
    ours: meanOf(done.map(({ recall }) => recall)),
  });
  const checked = reviews(pool, { mixChecks: true });
  for (const main of [row('', reviews(pool)), row(', spot checks among them', checked)]) {
    yield { ...main, baseline: 0.725, target: TARGETS.recall, met: main.ours >= TARGETS.recall };
  }
  yield row(', without the shipped prior', reviews(plain));
  yield row(
    ', with spot checks and near-copies labelled too',
    reviews(pool, { mixChecks: true, labelCopies: true }),
  );
  yield {
    test: 'Nepal needs, the estimate of what is then still unfound',
    measure: 'intervals that hold the truth',
    ours: `${checked.filter((review) => holdsTheTruth(review, truth)).length} of ${SEEDS.length}`,
  };
}

export function* needsRows(data: string): Generator<Row> {
  const posts = readNeeds(data);
  const truth = posts.map(({ relevant }) => relevant);
  const texts = {
    texts: posts.map(({ text }) => text),
    time: Float64Array.from(posts, ({ id }) => timeInId(id) ?? NaN),
    criteria: [],
  };
  const corpus = poolCorpus(texts);
  const pool = preparePool(texts);
  const plain = { ...pool, rows: poolFeatures(corpus, { prior: false }).rows };
  yield* findingRows(pool, plain, truth);

  const threads = threadsIn(posts, 'trimmed');
  const rankings = (features: Pool): ReturnType<Review['ranking']>[] =>
    SEEDS.map((seed) => {
      const review = new Review(features, truth, seed);
      review.labelThreads(THREADS_UNTIL, threads, 'likely').readPosts(DECISIONS, 'uncertain');
      return review.ranking(review.margins());
    });
  const row = (variant: string, orders: number[][]): Row & { ours: number } => ({
    test: `Nepal needs, ranking after 300 decisions${variant}`,
    measure: 'average precision',
    ours: meanOf(orders.map((order) => averagePrecision(order, truth))),
  });
  const ranked = rankings(pool);
  const main = row(
    '',
    ranked.map(({ all }) => all),
  );
  const target = TARGETS.averagePrecision;
  yield { ...main, baseline: 0.6, target, met: main.ours >= target };
  yield row(
    ', of the unread posts alone',
    ranked.map(({ unread }) => unread),
  );
  yield row(
    ', without the shipped prior',
    rankings(plain).map(({ all }) => all),
  );

  const paper = new Review(pool, truth, SEEDS[0]);
  paper.labelThreads(DECISIONS, threadsIn(posts, 'relevancer'), 'largest');
  const bayes = paper.ranking(
    bayesMargins(fitBayesRanker(corpus, paper.examples), corpus.terms)(corpus),
  );
  yield { ...row(': Relevancer’s threads and naive Bayes', [bayes.all]), paper: '0.04 MAP' };
}

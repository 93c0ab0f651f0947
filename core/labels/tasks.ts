import { groupNearCopies } from '../clusters/near-copies.ts';
import { allRows } from '../clusters/vectors.ts';
import { Refusal } from '../errors.ts';
import type { Progress } from '../jobs/job.ts';
import { indices } from '../learning/learners/rows.ts';
import { seededRandom, shuffle } from '../random.ts';
import { type Corpus, corpusOf } from '../text/corpus.ts';
import { assess, type Assessment } from './learn/assess.ts';
import { Basis, type Evidence, examplesOf, OUTSIDE, placeInPool } from './learn/examples.ts';
import { poolFeatures } from './learn/features.ts';
import { type Example, fitRanker, inOfferOrder, margins, type Strategy } from './learn/ranker.ts';
import { fitBayesRanker } from './learn/relevancer.ts';
import type { Pool, PoolTexts } from './queue/pool.ts';

interface Lesson<P> {
  pool: P;
  evidence: Evidence;
  /** Those of the label sought. */
  criteria: string;
}

export interface Retrained {
  /** For each row of the pool. Null until there is an example of the label sought. */
  margins: Float32Array | null;
  /** Unlabelled rows, one from each group of near-copies, in the order in which to offer them. */
  offers: Record<Strategy, number[]>;
  /** The newest decision on a post that was read and is not in the pool, or 0. */
  newestOutside: number;
}

const MOST_OFFERS = 1000;
/** Puts the posts that people have labelled beyond any margin. */
const CERTAIN = 1e6;
/** A ranking goes on for this many posts after the likely ones. */
const RANKED_BEYOND = 10_000;

export function preparePool({
  texts,
  criteria,
}: Pick<PoolTexts, 'texts' | 'criteria'>): Pick<Pool, 'rows' | 'group'> {
  const corpus = corpusOf([...texts, ...criteria]);
  return { rows: poolFeatures(corpus).rows, group: groupNearCopies(corpus).slice(0, texts.length) };
}

function criteriaAsExample({ pool, criteria }: Lesson<Omit<PoolTexts, 'texts'>>): Example[] {
  const place = pool.criteria.indexOf(criteria);
  return place < 0 ? [] : [{ row: pool.seq.length + place, sought: true }];
}

export function retrain(lesson: Lesson<Pool>): Retrained {
  const { rows, group, copyKey } = lesson.pool;
  const labelled = placeInPool(lesson.evidence, copyKey);
  const examples = [...criteriaAsExample(lesson), ...examplesOf(labelled)];
  const canRank = examples.some(({ sought }) => sought);
  const marginOf = canRank ? margins(fitRanker(rows, examples), rows) : null;

  const taken = new Set(labelled.map(({ row }) => row));
  const open = indices(group.length).filter((row) => !taken.has(row));
  const offersBy = (strategy: Strategy): number[] => {
    const order = marginOf
      ? inOfferOrder(open, marginOf, strategy)
      : shuffle(open, seededRandom(1));
    const offered = new Set<number>();
    return order.filter(
      (row) => offered.size < MOST_OFFERS && !offered.has(group[row]) && offered.add(group[row]),
    );
  };
  const outside = labelled.findLast(({ row, basis }) => row === OUTSIDE && basis <= Basis.own);
  return {
    margins: marginOf,
    offers: { likely: offersBy('likely'), uncertain: offersBy('uncertain') },
    newestOutside: outside?.decision ?? 0,
  };
}

export function assessLesson(lesson: Lesson<Pool>): Assessment {
  const { rows, group, copyKey } = lesson.pool;
  const labelled = placeInPool(lesson.evidence, copyKey);
  return assess({ rows, group, labelled, given: criteriaAsExample(lesson) });
}

export interface Ranked {
  /** Rows of the corpus, best first. */
  order: Uint32Array;
  /** So many of the first have the label from a person. */
  known: number;
  /** So many of the first have the label, or would get it from the model. */
  likely: number;
  smoothing?: number;
}

function marginsBy(
  learner: 'svm' | 'bayes',
  lesson: Lesson<PoolTexts>,
  corpus: Corpus,
): { marginOf: Float32Array; smoothing?: number } {
  const pool = corpusOf([...lesson.pool.texts, ...lesson.pool.criteria]);
  const labelled = examplesOf(placeInPool(lesson.evidence, lesson.pool.copyKey));
  if (learner === 'bayes') {
    if (new Set(labelled.map(({ sought }) => sought)).size < 2) {
      throw new Refusal('Naive Bayes needs posts with this label and posts with another.');
    }
    const ranker = fitBayesRanker(pool, labelled);
    return { marginOf: ranker.marginsIn(corpus), smoothing: ranker.smoothing };
  }
  const examples = [...criteriaAsExample(lesson), ...labelled];
  if (!examples.some(({ sought }) => sought)) {
    throw new Refusal('Nothing has this label yet. Label a post with it, or give it criteria.');
  }
  const features = poolFeatures(pool);
  return { marginOf: features.marginsIn(corpus, fitRanker(features.rows, examples)) };
}

/** Ranks every post. A label that came from reading a post, or a near-copy, overrules the model. */
export function rankCorpus(
  input: Lesson<PoolTexts> & { corpus: Corpus; learner: 'svm' | 'bayes' },
  progress: Progress,
): Ranked {
  progress('Ranking every post');
  const { corpus, evidence } = input;
  const { marginOf, smoothing } = marginsBy(input.learner, input, corpus);
  const verdicts = new Map<number, number>();
  evidence.basis.forEach((basis, at) => {
    if (basis === Basis.thread || basis === Basis.unsure) return;
    verdicts.set(evidence.copyKey[at], evidence.sought[at] ? CERTAIN : -CERTAIN);
  });
  const scores = Float64Array.from(
    marginOf,
    (margin, row) => margin + (verdicts.get(corpus.copyKey[row]) ?? 0),
  );
  const order = allRows(corpus.size)
    .filter((row) => scores[row] > -CERTAIN / 2)
    .sort((a, b) => scores[b] - scores[a]);
  const above = (level: number): number =>
    scores.reduce((count, score) => count + Number(score > level), 0);
  const [known, likely] = [above(CERTAIN / 2), above(0)];
  return { order: order.slice(0, likely + RANKED_BEYOND), known, likely, smoothing };
}

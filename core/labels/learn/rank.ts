// The three steps of ranking every post: fit on the pool, score in batches, and keep the best.
import { allRows } from '../../clusters/vectors.ts';
import { Refusal } from '../../errors.ts';
import { move } from '../../jobs/moved.ts';
import type { PostCorpus } from '../../text/corpus.ts';
import type { AnyTerms } from '../../text/terms.ts';
import type { PoolTexts } from '../queue/pool.ts';
import type { RankingLearner } from '../ranking.ts';
import { Basis, type Evidence, examplesOf, placeInPool } from './examples.ts';
import { foldedMargins, type FoldedRanker } from './features/folded.ts';
import { poolFeatures } from './features/pool.ts';
import { criteriaAsExample, type Lesson, poolCorpus } from './lesson.ts';
import { fitRanker } from './ranker.ts';
import { bayesMargins, type BayesRanker, fitBayesRanker } from './relevancer.ts';

interface Ranked {
  /** Places in the scores, best first. */
  order: Uint32Array;
  /** So many of the first have the label from a person. */
  known: number;
  /** So many of the first have the label, or would get it from the model. */
  likely: number;
}

/** Puts the posts that people have labelled beyond any margin. */
const CERTAIN = 1e6;
/** A ranking goes on for this many posts after the likely ones. */
const RANKED_BEYOND = 10_000;

export function fitForRanking(
  lesson: Lesson<PoolTexts> & { learner: RankingLearner },
): FoldedRanker | BayesRanker {
  const pool = poolCorpus(lesson.pool);
  const labelled = examplesOf(placeInPool(lesson.evidence, lesson.pool.copyKey));
  if (lesson.learner === 'bayes') {
    if (new Set(labelled.map(({ sought }) => sought)).size < 2) {
      throw new Refusal('Naive Bayes needs posts with this label and posts with another.');
    }
    return fitBayesRanker(pool, labelled);
  }
  const examples = [...criteriaAsExample(lesson), ...labelled];
  if (!examples.some(({ sought }) => sought)) {
    throw new Refusal('Nothing has this label yet. Label a post with it, or give it criteria.');
  }
  const features = poolFeatures(pool);
  return features.fold(fitRanker(features.rows, examples));
}

/** A label that came from reading a post, or a near-copy, overrules the model. */
export function scorePosts({
  ranker,
  evidence,
  terms,
}: {
  ranker: FoldedRanker | BayesRanker;
  evidence: Evidence;
  terms: AnyTerms;
}): (posts: Pick<PostCorpus, 'seq' | 'tokens' | 'time' | 'copyKey'>) => {
  seq: Uint32Array;
  scores: Float64Array;
} {
  const marginsOf =
    'smoothing' in ranker ? bayesMargins(ranker, terms) : foldedMargins(ranker, terms);
  const verdicts = new Map<number, number>();
  evidence.basis.forEach((basis, at) => {
    if (basis === Basis.thread || basis === Basis.unsure) return;
    verdicts.set(evidence.copyKey[at], evidence.sought[at] ? CERTAIN : -CERTAIN);
  });
  return (posts) => {
    const margins = marginsOf(posts);
    const scores = posts.copyKey.map((key, row) => margins[row] + (verdicts.get(key) ?? 0));
    return move({ seq: posts.seq, scores });
  };
}

export function bestPosts({ scores }: { scores: Float64Array }): Ranked {
  const ascending = scores.toSorted();
  const above = (level: number): number =>
    scores.length - 1 - ascending.findLastIndex((score) => score <= level);
  const [known, likely] = [above(CERTAIN / 2), above(0)];
  const kept = Math.min(likely + RANKED_BEYOND, above(-CERTAIN / 2));
  const least = ascending[scores.length - kept];
  const order = allRows(scores.length)
    .filter((row) => scores[row] >= least)
    .sort((a, b) => scores[b] - scores[a]);
  return { order: order.slice(0, kept), known, likely };
}

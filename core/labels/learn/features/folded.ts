import { STEM } from '../../../learning/features/word-parts.ts';
import { emitWordClasses, wordClasses } from '../../../learning/knowledge/word-classes.ts';
import type { LinearClassifier } from '../../../learning/learners/classifier.ts';
import { FoldedScorer } from '../../../learning/model/folded.ts';
import type { AnyTerms } from '../../../text/terms.ts';
import { ContextReader, type DatedPosts } from './context.ts';
import { priorReader } from './priors.ts';

/** A ranker with the pool's scales folded into its weights, so that it can score any post. */
export interface FoldedRanker {
  /** By the name of a word part or a class of words. */
  parts: Map<string, number>;
  /** By slot. */
  context: Float32Array;
  /** By column of the shipped models' scores. */
  priors: number[];
  bias: number;
}

/** A class's weight is passed to its stems, so that it is added up with a word's other parts. */
function partScorer({ parts, bias }: FoldedRanker, terms: AnyTerms): FoldedScorer {
  const weights = new Map(parts);
  for (const stem of wordClasses().keys()) {
    emitWordClasses(stem, (name, value) => {
      weights.set(STEM + stem, (weights.get(STEM + stem) ?? 0) + value * (parts.get(name) ?? 0));
    });
  }
  const classifier: LinearClassifier = {
    kind: 'linear',
    classes: 1,
    weights: Float32Array.from(weights.values()),
    bias: Float32Array.of(bias),
  };
  return new FoldedScorer([...weights.keys()], classifier, terms);
}

/** Gives batches of posts the margins that they would have as rows of the pool. */
export function foldedMargins(
  ranker: FoldedRanker,
  terms: AnyTerms,
): (posts: DatedPosts) => Float32Array {
  const parts = partScorer(ranker, terms);
  const context = new ContextReader(terms);
  const priorsOf = priorReader(terms);
  const sum = new Float64Array(1);
  const add = (slot: number, value: number): void => {
    sum[0] += ranker.context[slot] * value;
  };
  return (posts) => {
    const margins = parts.score(posts.tokens);
    const priors = priorsOf(posts.tokens);
    for (let row = 0; row < margins.length; row++) {
      sum[0] = 0;
      context.describe(posts, row, add);
      for (let k = 0; k < ranker.priors.length; k++) sum[0] += ranker.priors[k] * priors[k][row];
      margins[row] += sum[0];
    }
    return margins;
  };
}

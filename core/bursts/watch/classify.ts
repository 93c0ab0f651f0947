import type { Model } from '../../learning/model/model.ts';
import { Scorer } from '../../learning/model/score.ts';
import { tokensAt } from '../../text/corpus.ts';
import type { AnyCorpus } from '../../text/terms.ts';

const BATCH_POSTS = 2 ** 14;

export interface Filter {
  model: Model;
  /** The label of a real report. */
  label: string;
}

/** By row, the probability of the positive label: NaN except at `rows`. Each post is read alone. */
export function confidenceOf(
  { size, tokens, terms }: AnyCorpus,
  rows: Uint32Array,
  { model, label }: Filter,
): Float32Array {
  const confidence = new Float32Array(size).fill(NaN);
  const scorer = new Scorer(model, terms);
  const positive = model.labels.indexOf(label);
  for (let start = 0; start < rows.length; start += BATCH_POSTS) {
    const batch = rows.subarray(start, start + BATCH_POSTS);
    const offsets = new Uint32Array(batch.length + 1);
    batch.forEach((row, at) => (offsets[at + 1] = offsets[at] + tokensAt(tokens, row).length));
    const values = new Uint32Array(offsets[batch.length]);
    batch.forEach((row, at) => values.set(tokensAt(tokens, row), offsets[at]));
    const { probabilities } = scorer.predict({ offsets, values });
    batch.forEach(
      (row, at) => (confidence[row] = probabilities[at * model.labels.length + positive]),
    );
  }
  return confidence;
}

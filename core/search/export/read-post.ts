import { isoTime } from '../../present/format.ts';
import type { Analyses } from '../analyses.ts';
import { EXPORT_COLUMNS, type ExportedPost } from './columns.ts';

/** Probabilities are stored in single precision, and cross from the database as whole numbers. */
export const PROBABILITY_STEPS = 1e6;
/** These are always given, if only as null or false. */
const ALWAYS_GIVEN = 5;
/** A row starts with these. Then come each model's prediction, its facts and its places. */
export const STORED = [...EXPORT_COLUMNS, 'copies', 'spread'] as const;

/** Inherits nothing, so any label can be a key, and is far quicker than `Object.create(null)`. */
class ByLabel {}
Object.setPrototypeOf(ByLabel.prototype, null);

type Predictions = NonNullable<ExportedPost['predictions']>;

/** `found` is the label's place, and then its probability alone or that of each label. */
function predictionOf(found: number[], labels: string[]): Predictions[string] {
  const label = labels[found[0]];
  const given = found.length > 2 ? labels : [label];
  const probabilities = new ByLabel() as Record<string, number>;
  given.forEach((name, at) => (probabilities[name] = found[at + 1] / PROBABILITY_STEPS));
  return { label, probabilities };
}

function predictionsOf(values: unknown[], { models }: Analyses): Predictions | undefined {
  let predictions: Predictions | undefined;
  models.forEach(({ model, labels }, index) => {
    const found = values[index] as number[] | null;
    if (found !== null) (predictions ??= {})[model] = predictionOf(found, labels);
  });
  return predictions;
}

/** A post from its row, as the database writes it in JSON. */
export function postOf(values: unknown[], analyses: Analyses): ExportedPost {
  const post: Record<string, unknown> = {};
  STORED.forEach((name, index) => {
    const value = values[index];
    if (index < ALWAYS_GIVEN || (value !== null && value !== false)) post[name] = value;
  });
  if (post.time !== null) post.time = isoTime(post.time as number);
  if (post.links) post.links = (post.links as string).split('\n');
  if (post.link_titles) post.link_titles = (post.link_titles as string).split('\n');
  const found = values.slice(STORED.length);
  if (analyses.models.length > 0) post.predictions = predictionsOf(found, analyses);
  if (analyses.facts) post.facts = found[analyses.models.length] ?? [];
  if (analyses.places) post.places = found.at(-1) ?? [];
  return post as unknown as ExportedPost;
}

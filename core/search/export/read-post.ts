import { isoTime } from '../../present/format.ts';
import type { Analyses } from '../analyses.ts';
import { EXPORT_COLUMNS, type ExportedPost } from './columns.ts';

/** These are always given, if only as null or false. */
const ALWAYS_GIVEN = 5;
/** A row starts with these. Then come each model's prediction, its facts and its places. */
export const STORED = [...EXPORT_COLUMNS, 'copies', 'spread'] as const;

function predictionsOf(values: unknown[], { models }: Analyses): ExportedPost['predictions'] {
  let predictions: ExportedPost['predictions'];
  models.forEach(({ model }, index) => {
    const found = values[index] as NonNullable<typeof predictions>[string] | null;
    if (found !== null) (predictions ??= {})[model] = found;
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

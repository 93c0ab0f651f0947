import { z } from 'zod';
import { FOLDS, SORTS } from '../../present/view.ts';
import { selectionSchema } from '../../search/selection.ts';

export function keyOf<Key extends string>(choices: Record<Key, unknown>): z.ZodType<Key, Key> {
  return z.enum(Object.keys(choices) as [Key, ...Key[]]);
}

export const viewSchema = selectionSchema.extend({
  sort: keyOf(SORTS),
  fold: keyOf(FOLDS),
  model: z.string().optional(),
});

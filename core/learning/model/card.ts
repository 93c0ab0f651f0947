import { z } from 'zod';

const text = z.string().max(2000);

const curveSchema = z.object({
  name: text,
  points: z.array(z.object({ labels: z.number(), mean: z.number(), deviation: z.number() })),
});

export const cardSchema = z.object({
  name: text,
  summary: text,
  /** What it learned from, with the credit for each part. */
  data: z.array(text),
  licence: text,
  languages: text,
  method: text,
  limits: z.array(text),
  scores: z.array(z.object({ test: text, measure: text, value: z.number() })),
  curves: z.array(curveSchema),
});

export type ModelCard = z.infer<typeof cardSchema>;

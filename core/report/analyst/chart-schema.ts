import { z } from 'zod';
import { type ChartSpec, type Colour, COLOURS } from '../../present/chart.ts';

const colour = z.enum(Object.keys(COLOURS) as Colour[]).optional();
const value = z.union([z.number(), z.string()]);

const axis = z.object({
  title: z.string(),
  kind: z.enum(['number', 'time', 'category', 'percent']).optional(),
  log: z.boolean().optional(),
  range: z.tuple([z.number(), z.number()]).optional(),
  categories: z.array(z.string()).optional(),
});

const series = z.object({
  name: z.string(),
  mark: z.enum(['bar', 'line', 'step', 'point', 'area']),
  x: z.array(value),
  y: z.array(value.nullable()),
  colour,
  barWidth: z.number().optional(),
  low: z.array(z.number()).optional(),
  high: z.array(z.number()).optional(),
});

const marker = z.object({ label: z.string(), at: z.number(), to: z.number().optional(), colour });

/** What a page shows of a chart. Parsing drops what only hovering or clicking would reach. */
export const chartSchema = z.object({
  title: z.string(),
  x: axis,
  y: axis,
  series: z.array(series),
  stacked: z.boolean().optional(),
  markers: z.array(marker).optional(),
}) satisfies z.ZodType<ChartSpec>;

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type EventPost, readTable } from '../../bench/eval/datasets.ts';
import { type Period, PERIODS } from '../../core/present/labels/periods.ts';

export interface PeriodExample extends EventPost {
  event: string;
  /** Its place in `PERIODS`. */
  period: number;
}

const placeOf = (period: string): number => PERIODS.indexOf(period.toLowerCase() as Period);

/** The posts of periods/periods.csv, on which the model is scored by held-out event. */
export function scoredExamples(data: string): PeriodExample[] {
  return readTable(join(data, 'periods', 'periods.csv')).map(({ id, event, text, period }) => ({
    id,
    text,
    event: event.toLowerCase(),
    period: placeOf(period),
  }));
}

/** Model-labelled posts of 15 other events, listed by id. Settings are chosen on these. */
export function developmentExamples(events: Map<string, EventPost[]>): PeriodExample[] {
  return readTable(join(import.meta.dirname, 'labelled.csv')).map((row) => {
    const event = row.event.toLowerCase();
    const post = events.get(event)?.find(({ id }) => id === row.id);
    if (!post) throw new Error(`The post ${row.id} of ${event} is not in the data`);
    return { id: post.id, text: post.text, event, period: placeOf(row.period) };
  });
}

/** Invented posts, for the everyday voices and the languages that the labelled ones lack. */
export function writtenExamples(): PeriodExample[] {
  return PERIODS.flatMap((name, period) =>
    readFileSync(join(import.meta.dirname, `${name}.txt`), 'utf8')
      .trim()
      .split('\n')
      .map((text) => ({ id: '', event: 'written', text, period })),
  );
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCrisisLex, readJsonLines, readTable } from '../../bench/eval/datasets.ts';
import { type Period, PERIODS } from '../../core/present/labels/periods.ts';

export interface EventPost {
  id: string;
  text: string;
}

export interface PeriodExample extends EventPost {
  event: string;
  /** Its place in `PERIODS`. */
  period: number;
}

const placeOf = (period: string): number => PERIODS.indexOf(period.toLowerCase() as Period);

/** Every event's posts, by its name in lower case. An event in both CrisisLex sets is one event. */
export function readEvents(data: string): Map<string, EventPost[]> {
  const events = new Map<string, EventPost[]>();
  for (const { name, posts } of [...readCrisisLex(data, 'T26'), ...readCrisisLex(data, 'T6')]) {
    events.set(name.toLowerCase(), [...(events.get(name.toLowerCase()) ?? []), ...posts]);
  }
  for (const file of readdirSync(join(data, 'idrisi')).filter((name) => name.endsWith('.jsonl'))) {
    const lines = readJsonLines<{ tweet_id: string; text: string }>(join(data, 'idrisi', file));
    const posts = lines.map(({ tweet_id: id, text }) => ({ id, text }));
    events.set(file.replace('.jsonl', ''), posts);
  }
  return events;
}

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

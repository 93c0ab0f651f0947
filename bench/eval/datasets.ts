import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeXML } from 'entities';
import Papa from 'papaparse';

export type Fields = Record<string, string>;

/** A data set's rows, under trimmed lower-case column names. */
export function readTable(path: string): Fields[] {
  const unquoted = path.endsWith('.tsv') && { delimiter: '\t', quoteChar: '\0' };
  return Papa.parse<Fields>(readFileSync(path, 'utf8'), {
    header: true,
    skipEmptyLines: true,
    transformHeader: (name) => name.trim().toLowerCase(),
    ...unquoted,
  }).data;
}

export function readJsonLines<Line>(path: string): Line[] {
  const lines = readFileSync(path, 'utf8').split('\n').filter(Boolean);
  return lines.map((line) => JSON.parse(line) as Line);
}

export interface CrisisEvent {
  name: string;
  path: string;
  /** Each row's own fields, with `id` and `text` as an import would give them. */
  posts: (Fields & { id: string; text: string })[];
}

export function readCrisisLex(data: string, set: 'T6' | 'T26'): CrisisEvent[] {
  const root = join(data, 'crisislex', 'data', `CrisisLex${set}`);
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const suffix = set === 'T6' ? 'ontopic_offtopic' : 'tweets_labeled';
      const path = join(root, name, `${name}-${suffix}.csv`);
      const posts = readTable(path).map((row) => ({
        ...row,
        id: row['tweet id'].replaceAll("'", ''),
        text: decodeXML(row['tweet text'] ?? row.tweet),
      }));
      return { name, path, posts };
    });
}

export interface EventPost {
  id: string;
  text: string;
}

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

export interface HumAidPost extends EventPost {
  label: string;
  event: string;
  side: 'train' | 'dev';
}

export function readHumAid(data: string): HumAidPost[] {
  const folder = join(data, 'humaid');
  return (['dev', 'train'] as const).flatMap((side) =>
    readdirSync(folder)
      .filter((file) => file.endsWith(`_${side}.tsv`))
      .flatMap((file) =>
        readTable(join(folder, file)).map((row) => ({
          id: row.tweet_id,
          text: row.tweet_text,
          label: row.class_label,
          event: file.replace(`_${side}.tsv`, ''),
          side,
        })),
      ),
  );
}

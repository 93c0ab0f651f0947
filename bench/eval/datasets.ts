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

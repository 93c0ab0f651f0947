import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { corpusOf } from '../../../core/text/corpus.ts';
import { readJsonLines } from '../datasets.ts';

interface PlacedPost {
  text: string;
  /** Missing from the rows whose answers IDRISI holds back. */
  location_mentions?: { text: string; start_offset: number; end_offset: number }[];
}

export interface PlacedEvent {
  name: string;
  posts: PlacedPost[];
}

/** IDRISI's events. Of the copies of a post, in any event, only the first is kept. */
export function readIdrisi(data: string): PlacedEvent[] {
  const seen = new Set<number>();
  return readdirSync(join(data, 'idrisi')).map((file) => {
    const rows = readJsonLines<PlacedPost>(join(data, 'idrisi', file));
    const { copyKey } = corpusOf(rows.map(({ text }) => text));
    const posts = rows.filter((_, row) => !seen.has(copyKey[row]) && seen.add(copyKey[row]));
    return { name: basename(file, '.jsonl'), posts };
  });
}

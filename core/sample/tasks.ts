import { writeFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { generateSample } from './generator.ts';
import { tweetIdAt } from './tweet-id.ts';

const HEADER = ['id', 'created_at', 'author', 'text', 'lat', 'lon', 'user_location', 'fire'];
/** One in this many of the original posts with a fire word carries the generator's label. */
const LABEL_EVERY = 4;

export async function writeSample(path: string): Promise<number> {
  const rows = generateSample().map(({ time, author, text, real, town, position }, index) => {
    const isLabelled = real !== undefined && index % LABEL_EVERY === 0 && /fire|smoke/i.test(text);
    return [
      tweetIdAt(time, index),
      new Date(time).toISOString(),
      author,
      text,
      position?.[0].toFixed(3),
      position?.[1].toFixed(3),
      town?.name,
      isLabelled ? (real ? 'real' : 'other') : '',
    ];
  });
  await writeFile(path, `${Papa.unparse({ fields: HEADER, data: rows })}\r\n`, { flag: 'wx' });
  return rows.length;
}

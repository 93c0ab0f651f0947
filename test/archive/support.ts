import { buffer } from 'node:stream/consumers';
import Papa from 'papaparse';
import { ZipFile } from 'yazl';
import { TWITTER_EPOCH } from '../../core/archive/ids.ts';
import { importArchives } from '../../core/archive/import.ts';
import type { ImportOptions } from '../../core/archive/options.ts';
import type { Post } from '../../core/archive/post.ts';
import { openArchive } from '../../core/archive/reading/archive.ts';
import { planReading } from '../../core/archive/reading/reading.ts';
import type { Case } from '../../core/case/case.ts';
import { sql } from '../../core/case/sql.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { scratchFile } from '../support/scratch.ts';

export const NOON = Date.UTC(2021, 1, 3, 12, 0, 5);
export const TWITTER_NOON = 'Wed Feb 03 12:00:05 +0000 2021';
export const ISO_NOON = '2021-02-03T12:00:05.000Z';

/** A Twitter id that holds `time`. */
export function idAt(time = NOON, serial = 1) {
  return String((BigInt(time - TWITTER_EPOCH) << 22n) + BigInt(2 * serial + 1));
}
export const ID = idAt();

export function tweet(serial: number, text: string, more: object = {}) {
  const user = { screen_name: `watcher${serial}` };
  return { created_at: TWITTER_NOON, id_str: idAt(NOON, serial), text, user, ...more };
}

export const jsonLines = (...records: unknown[]) =>
  records
    .map((record) => (typeof record === 'string' ? record : JSON.stringify(record)))
    .join('\n');

export const csv = (...rows: object[]) => Papa.unparse(rows);

/** What an import would make of a file, without a case. */
export async function read(content: string | Uint8Array, options: ImportOptions = {}) {
  const archive = await openArchive(scratchFile('archive', content), options);
  const reading = await planReading(archive, options, {});
  const posts: Post[] = [];
  const skips: [line: number, reason: string][] = [];
  for await (const items of archive.records()) {
    for (const item of items) {
      const entry = reading.read(item);
      if ('skip' in entry) skips.push([item.line, entry.skip]);
      else posts.push(entry);
    }
  }
  const texts = posts.map(({ text }) => text);
  const notes = reading.notes.sentences().join(' ');
  return { format: archive.format.name, posts, texts, skips, notes };
}

export function importInto(
  theCase: Case,
  files: Record<string, string | Uint8Array>,
  options: ImportOptions = {},
) {
  const paths = Object.entries(files).map(([name, content]) => scratchFile(name, content));
  return importArchives(theCase, paths, options, quietJob());
}

export function storedPosts(theCase: Case) {
  return theCase.all<Record<string, unknown>>(sql`SELECT * EXCLUDE (tokens) FROM imported_posts`);
}

export function zipOf(files: Record<string, string | Uint8Array>) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Case } from '../../case/case.ts';
import { inImportOrder, loadPackedCorpus } from '../../case/corpus.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { writeOutput } from '../../custody/output.ts';
import { Refusal } from '../../errors.ts';
import type { Job } from '../../jobs/job.ts';
import { runTask } from '../../jobs/pool.ts';
import { countOf } from '../../present/format.ts';
import { NO_VOICE } from '../../text/voices.ts';
import { type BackgroundFile, backgroundFileSchema, readBackgroundFile } from './background.ts';

const LEAST_POSTS = 100;

/** A background that the case keeps a copy of. */
export interface KeptBackground {
  name: string;
  sha256: string;
}

/** Saves the case's word frequencies as a file, to replay another case against. */
export async function saveBackground(
  theCase: Case,
  path: string,
  job: Job,
): Promise<{ posts: number; terms: number }> {
  const from = await inImportOrder(theCase, sql`voice <> ${NO_VOICE}`, job.signal);
  const corpus = await loadPackedCorpus(theCase, from, job.signal);
  if (corpus.size < LEAST_POSTS) {
    const held = countOf(corpus.size, 'post');
    throw new Refusal(`A background needs at least ${LEAST_POSTS} posts. This case has ${held}.`);
  }
  job.progress('Counting words');
  const file = await runTask('bursts', 'countBackground', { name: theCase.name, corpus }, job);
  await writeOutput(theCase, path, (to) => writeFile(to, JSON.stringify(file)));
  const counts = { posts: file.voices, terms: file.terms.length };
  await theCase.log('export', { background: basename(path), ...counts });
  return counts;
}

/** Copies a background file into the case. */
export async function keepBackground(theCase: Case, path: string): Promise<KeptBackground> {
  const text = JSON.stringify(readBackgroundFile(path));
  const kept = { name: basename(path), sha256: createHash('sha256').update(text).digest('hex') };
  await theCase.write('background', kept, (transaction) =>
    transaction.run(sql`
      INSERT INTO backgrounds SELECT ${kept.sha256}, ${text}
      WHERE NOT EXISTS (FROM backgrounds WHERE sha256 = ${kept.sha256})`),
  );
  return kept;
}

export async function loadBackground(
  reader: Reader,
  kept: KeptBackground,
): Promise<BackgroundFile> {
  const row = await reader.first<{ file: string }>(
    sql`SELECT file FROM backgrounds WHERE sha256 = ${kept.sha256}`,
  );
  if (!row) throw new Refusal(`${kept.name}: the case has no such background. Choose it again.`);
  return backgroundFileSchema.parse(JSON.parse(row.file));
}

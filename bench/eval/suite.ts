import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importArchives } from '../../core/archive/import.ts';
import { Case } from '../../core/case/case.ts';
import { quietJob } from '../../core/jobs/job.ts';

/** One measured line of `npm run eval`. */
export interface Row {
  test: string;
  measure: string;
  ours: number | string;
  paper?: number | string;
  baseline?: number | string;
  target?: number | string;
  /** Whether `ours` meets `target`. */
  met?: boolean;
}

export interface Folders {
  /** The labelled data sets. */
  data: string;
  /** Real archive files, with expected.json. */
  formats: string;
}

export type Suite = (folders: Folders) => AsyncIterable<Row> | Iterable<Row>;

export async function withScratch<T>(work: (dir: string) => Promise<T> | T): Promise<T> {
  const dir = await mkdtemp(join(tmpdir(), 'afterword-eval-'));
  try {
    return await work(dir);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

/** Imports archives into a case that lasts as long as `work`. */
export function withImported<T>(paths: string[], work: (theCase: Case) => Promise<T>): Promise<T> {
  return withScratch(async (dir) => {
    const theCase = await Case.open(dir, { create: true });
    try {
      await importArchives(theCase, paths, {}, quietJob());
      return await work(theCase);
    } finally {
      await theCase.close();
    }
  });
}

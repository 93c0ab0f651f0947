import { existsSync } from 'node:fs';
import { mkdir, rm, rmdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Case } from '../../core/case/case.ts';
import type { Job } from '../../core/jobs/job.ts';
import { withCase } from '../terminal.ts';

/** Like `withCase`, making the case if need be. One that it made and nothing came into is removed. */
export async function withCaseToFill<Result>(
  path: string,
  work: (theCase: Case, job: Job) => Promise<Result>,
): Promise<Result> {
  const { DATABASE_FILE } = await import('../../core/case/database.ts');
  const { HEADS_FILE } = await import('../../core/case/log.ts');
  const { listSources } = await import('../../core/archive/sources.ts');
  const dir = resolve(path);
  const database = join(dir, DATABASE_FILE);
  const isNew = !existsSync(database);
  const firstMade = await mkdir(dir, { recursive: true });
  let isUnused = false;
  const fill = async (theCase: Case, job: Job): Promise<Result> => {
    try {
      return await work(theCase, job);
    } catch (error) {
      isUnused = isNew && (await listSources(theCase)).length === 0;
      throw error;
    }
  };
  try {
    return await withCase(path, fill, { create: true });
  } finally {
    if (isUnused) {
      await rm(database);
      await rm(join(dir, HEADS_FILE), { force: true });
      for (let folder = dir; firstMade && folder.startsWith(firstMade); folder = dirname(folder)) {
        await rmdir(folder).catch(() => undefined);
      }
    }
  }
}

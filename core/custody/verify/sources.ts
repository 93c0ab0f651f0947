import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Reader, sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import { isCaseFile } from '../case-files.ts';
import { fileDigest } from '../digest.ts';
import type { Problem } from './problem.ts';

/** Each source's copy must have the SHA-256 that was recorded at its import. */
export async function checkSources(reader: Reader, dir: string, job: Job): Promise<Problem[]> {
  const sources = await reader.all<{ name: string; copy: string; sha256: string }>(
    sql`SELECT name, copy, sha256 FROM imported_sources ORDER BY id`,
  );
  const problems: Problem[] = [];
  for (const [index, { name, copy, sha256 }] of sources.entries()) {
    job.progress('Checking the sources', index / sources.length);
    const path = join(dir, copy);
    if (!isCaseFile(copy) || !existsSync(path)) {
      problems.push({ part: 'source', message: `Source ${name} is missing (${copy}).` });
    } else if ((await fileDigest(path, job.signal)) !== sha256) {
      problems.push({ part: 'source', message: `Source ${name} has changed (${copy}).` });
    }
  }
  return problems;
}

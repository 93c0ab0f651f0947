import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Case } from '../case/case.ts';
import { loadTerms } from '../case/corpus.ts';
import { sql } from '../case/sql.ts';
import type { Job } from '../jobs/job.ts';
import { streamTask } from '../jobs/pool.ts';

export interface ImportOptions {
  timezone?: string;
}

export interface ImportSummary {
  posts: number;
}

/** Imports archives into a case: all of them or, on failure or cancel, none. */
export function importArchives(
  theCase: Case,
  paths: string[],
  options: ImportOptions,
  job: Job,
): Promise<ImportSummary> {
  return theCase.write(
    'import',
    { files: paths.map((path) => basename(path)), ...options },
    async (transaction) => {
      for (const path of paths) {
        const hash = createHash('sha256');
        await pipeline(createReadStream(path), hash);
        const source = await transaction.value<number>(sql`SELECT count(*) + 1 FROM sources`);
        const nextSeq = await transaction.value<number>(sql`SELECT count(*) FROM imported_posts`);
        const input = { path, source, nextSeq, terms: await loadTerms(transaction) };
        let kept = 0;
        for await (const batch of streamTask('archive', 'readBatches', input, job)) {
          await transaction.append('imported_posts', batch.posts);
          await transaction.append('terms', batch.terms);
          kept += batch.size;
        }
        await transaction.run(sql`
          INSERT INTO sources VALUES (${source}, ${basename(path)}, ${hash.digest('hex')},
            ${(await stat(path)).size}, 'csv', ${new Date().toISOString()}, ${kept}, ${kept}, 0)`);
      }
      return { posts: await transaction.value<number>(sql`SELECT count(*) FROM imported_posts`) };
    },
    job.signal,
  );
}

import { Case } from '../../case/case.ts';
import { readColumns } from '../../case/read-columns.ts';
import { join, type Reader, sql, type Sql } from '../../case/sql.ts';
import type { Transaction } from '../../case/transaction.ts';
import { Refusal } from '../../errors.ts';
import { type Job, quietJob } from '../../jobs/job.ts';

const TEXTS_A_TASK = 4000;
const UNDETECTED = sql`FROM imported_posts ANTI JOIN detected_languages USING (copy_key)
  WHERE lang IS NULL`;

/** The archive's own code without its region. Twitter keeps the old codes for two languages. */
export const GIVEN_LANGUAGE = sql`CASE lower(lang) WHEN 'in' THEN 'id' WHEN 'iw' THEN 'he'
  ELSE split_part(replace(lower(lang), '_', '-'), '-', 1) END`;

export async function needsDetection(reader: Reader): Promise<boolean> {
  return (await reader.first(sql`SELECT seq ${UNDETECTED} LIMIT 1`)) !== undefined;
}

async function storeLanguages(transaction: Transaction, job: Job): Promise<void> {
  const { PARALLEL_WORKERS, runTask } = await import('../../jobs/pool.ts');
  const { seqs } = await readColumns<{ seqs: Uint32Array }>(
    transaction,
    sql`SELECT min(seq) AS seqs ${UNDETECTED} GROUP BY copy_key ORDER BY seqs`,
  );
  const round = TEXTS_A_TASK * PARALLEL_WORKERS;
  for (let done = 0; done < seqs.length; done += round) {
    job.progress('Detecting languages', done / seqs.length);
    const rows = await transaction.all<{ key: number; text: string }>(sql`
      SELECT copy_key AS key, text FROM imported_posts
      WHERE seq IN (SELECT unnest(${[...seqs.subarray(done, done + round)]})::UINTEGER)`);
    const tasks: Promise<string[]>[] = [];
    for (let start = 0; start < rows.length; start += TEXTS_A_TASK) {
      const texts = rows.slice(start, start + TEXTS_A_TASK).map(({ text }) => text);
      tasks.push(runTask('search', 'detectLanguages', texts, job));
    }
    await transaction.append('detected_languages', {
      copy_key: Float64Array.from(rows, ({ key }) => key),
      detected: (await Promise.all(tasks)).flat(),
    });
  }
}

/** Detects the language of each distinct text that has none yet. */
export function detectLanguages(theCase: Case, job: Job): Promise<void> {
  return theCase.inTurn('languages', async () => {
    if (!(await needsDetection(theCase))) return;
    const details = { detector: 'eld, extra small' };
    await theCase.write('detect languages', details, (tx) => storeLanguages(tx, job), job.signal);
  });
}

/** Whether a query asks for languages, so that a host can detect them first and show progress. */
export function asksForLanguage(query: string): boolean {
  return /(?:^|[\s(-])lang:\S/i.test(query);
}

function codeOf(given: string): string {
  if (!/^[a-z]{2,3}([-_]\w+)?$/i.test(given)) {
    throw new Refusal('give a language by its code, such as en, es, ja or ar.');
  }
  const code = given.toLowerCase().split(/[-_]/)[0];
  return { in: 'id', iw: 'he' }[code] ?? code;
}

/** The posts in any of these languages, by their archive's word or else by detection. */
export async function inLanguages(reader: Reader, given: string[]): Promise<Sql> {
  const codes = join(given.map(codeOf));
  if (reader instanceof Case) await detectLanguages(reader, quietJob());
  else await storeLanguages(reader as Transaction, quietJob());
  return sql`coalesce(${GIVEN_LANGUAGE} IN (${codes}),
    copy_key IN (SELECT copy_key FROM detected_languages WHERE detected IN (${codes})))`;
}

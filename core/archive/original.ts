import type { Case } from '../case/case.ts';
import { sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import { type Job, quietJob } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import { naming } from './files/naming.ts';
import type { FoundRecord } from './reading/find-record.ts';
import { copyPath, sourceNamed } from './sources.ts';

export interface OriginalRecord extends FoundRecord {
  source: number;
  name: string;
  position: number;
}

/** Any record of a source, kept or not, read from the case's copy. */
export async function recordAt(
  theCase: Case,
  { source, position }: { source: number; position: number },
  job: Job = quietJob(),
): Promise<OriginalRecord> {
  const { name, settings, copy } = await sourceNamed(theCase, source);
  const request = { path: copyPath(theCase, { copy }), settings, position };
  const found = await naming(`The case's copy of ${name}`, () =>
    runTask('archive', 'findRecord', request, job),
  );
  return { source, name, position, ...found };
}

/** The record that a post was read from. */
export async function originalRecord(
  theCase: Case,
  seq: number,
  job?: Job,
): Promise<OriginalRecord> {
  const place = await theCase.first<{ source: number; position: number }>(
    sql`SELECT source, position FROM imported_posts WHERE seq = ${seq}`,
  );
  if (!place) throw new Refusal('That post is no longer in the case.');
  return recordAt(theCase, place, job);
}

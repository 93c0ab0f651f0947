import { constants } from 'node:fs';
import { cp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Case } from '../../case/case.ts';
import { latestResult, revisionOf, type StoredResult } from '../../case/results.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import type { Job } from '../../jobs/job.ts';
import type { Reproduction } from '../../present/report/verification.ts';
import { RERUNS } from '../../review/analyses.ts';
import { listCaseFiles } from '../case-files.ts';
import type { Rerun } from '../rerun.ts';
import { columnsOf, quoted } from '../schema.ts';
import { inScratchFolder } from '../scratch.ts';
import { inSnapshot } from '../snapshot.ts';
import { exportTables, loadTables } from '../tables.ts';
import { changeOfProgram } from './cause.ts';

type Outcome = Pick<Reproduction, 'outcome' | 'detail'>;

/** The path to the first value that differs, as in `.events.2.start`. */
function firstDifference(a: unknown, b: unknown): string {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return '';
  const [left, right] = [a, b] as Record<string, unknown>[];
  const key = Object.keys({ ...left, ...right }).find(
    (at) => !isDeepStrictEqual(left[at], right[at]),
  );
  return key === undefined ? '' : `.${key}${firstDifference(left[key], right[key])}`;
}

/** Of the rows about posts, only those in play count: a new run does not cover the others. */
async function checksumOf(reader: Reader, view: string): Promise<string> {
  const isOfPosts = (await columnsOf(reader, view)).some(({ name }) => name === 'seq');
  const rows = isOfPosts ? sql`(FROM ${quoted(view)} SEMI JOIN posts USING (seq))` : quoted(view);
  return reader.value<string>(
    sql`SELECT coalesce(sum(hash(*COLUMNS(*))), 0)::VARCHAR FROM ${rows}`,
  );
}

async function runAgain(
  copy: Case,
  rerun: Rerun,
  recorded: StoredResult<unknown, unknown>,
  job: Job,
): Promise<Outcome> {
  if (recorded.revision !== (await revisionOf(copy))) {
    return { outcome: 'not run', detail: 'The posts in play have changed since it ran.' };
  }
  const { views = [], compared = (value) => value } = rerun;
  const checksums = (): Promise<string[]> =>
    Promise.all(views.map((view) => checksumOf(copy, view)));
  const before = await checksums();
  try {
    await rerun.run(copy, recorded, job);
  } catch (error) {
    if (error instanceof Refusal) return { outcome: 'not run', detail: error.message };
    throw error;
  }
  const again = await latestResult(copy, recorded.kind, recorded.name);
  if (!again || again.id === recorded.id)
    return { outcome: 'different', detail: 'It gave no result.' };
  const differs = async (where: string): Promise<Outcome> => ({
    outcome: 'different',
    detail: [where, await changeOfProgram(copy, recorded.id)].filter(Boolean).join(' '),
  });
  const [now, then] = [again.value, recorded.value].map(compared);
  if (!isDeepStrictEqual(now, then))
    return differs(`It first differs at result${firstDifference(now, then)}.`);
  const changed = (await checksums()).findIndex((checksum, index) => checksum !== before[index]);
  return changed < 0 ? { outcome: 'same' } : differs(`The rows of ${views[changed]} differ.`);
}

async function reproduceIn(copy: Case, job: Job): Promise<Reproduction[]> {
  const runs = await copy.all<{ kind: string; name: string }>(
    sql`SELECT kind, name FROM results WHERE kind <> 'review' GROUP BY ALL ORDER BY max(id)`,
  );
  // All are read first, since one analysis may run another on its way.
  const recorded = await Promise.all(runs.map(({ kind, name }) => latestResult(copy, kind, name)));
  const reproductions: Reproduction[] = [];
  for (const result of recorded.filter((found) => found !== undefined)) {
    const { kind, name } = result;
    const rerun = RERUNS.find((candidate) => candidate.kind === kind);
    const outcome: Outcome = rerun
      ? await runAgain(copy, rerun, result, job)
      : { outcome: 'not run', detail: 'This version of Afterword cannot run it again.' };
    reproductions.push({ kind, name, ...outcome });
  }
  return reproductions;
}

/** Runs the latest result of each analysis again, on a copy, so that the case stays as it is. */
export function reproduce(theCase: Case, job: Job): Promise<Reproduction[]> {
  return inScratchFolder(tmpdir(), async (scratch) => {
    const dir = join(scratch, 'case');
    for (const file of await listCaseFiles(theCase.dir)) {
      await cp(join(theCase.dir, file), join(dir, file), { mode: constants.COPYFILE_FICLONE });
    }
    const tables = await inSnapshot(theCase, (now) => exportTables(now, scratch, job), job.signal);
    await loadTables(dir, scratch, tables, job);
    const copy = await Case.open(dir);
    try {
      return await reproduceIn(copy, job);
    } finally {
      await copy.close();
    }
  });
}

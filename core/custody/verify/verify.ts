import { stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Case } from '../../case/case.ts';
import type { LogEntry } from '../../case/log.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { describeError } from '../../errors.ts';
import type { Job } from '../../jobs/job.ts';
import {
  type Checked,
  describeReproduction,
  type Reproduction,
} from '../../present/report/verification.ts';
import { DamagedBundle, restoreBundle } from '../bundle/restore.ts';
import { quoted, tableNames } from '../schema.ts';
import { inScratchFolder } from '../scratch.ts';
import { inSnapshot } from '../snapshot.ts';
import { checkLedger } from './ledger.ts';
import { checkChain, checkHeads, checkPrintedHead, readHeads } from './log.ts';
import type { Problem } from './problem.ts';
import { checkSeals } from './seals.ts';
import { checkSources } from './sources.ts';

export interface VerifyOptions {
  reproduce?: boolean;
  /** A head hash that a report printed, in lower case. It must be one of the log's. */
  head?: string;
}

export interface Verification {
  ok: boolean;
  problems: Problem[];
  /** Absent where the damage keeps the case from being read. */
  checked?: Checked;
  head?: string;
  reproduced?: Reproduction[];
}

/** DuckDB checks each block of its file as it reads it, so reading every table finds bad bytes. */
async function checkStorage(theCase: Case, job: Job): Promise<Problem[]> {
  job.progress('Reading the database');
  const problems: Problem[] = [];
  for (const table of await tableNames(theCase)) {
    try {
      await theCase.value(sql`SELECT max(hash(*COLUMNS(*))) FROM ${quoted(table)}`, job.signal);
    } catch (error) {
      job.signal.throwIfAborted();
      const message = `The database file is damaged in the table ${table} (${describeError(error)}).`;
      problems.push({ part: 'database', message });
    }
  }
  return problems;
}

function countContents(reader: Reader): Promise<Checked | undefined> {
  return reader.first(sql`
    SELECT (SELECT count(*) FROM imported_sources) AS sources,
      (SELECT count(*) FROM imported_posts) AS posts,
      (SELECT count(*) FROM labels) AS labels,
      (SELECT count(*) FROM log) AS entries`);
}

async function checkRecords(
  theCase: Case,
  options: VerifyOptions,
  job: Job,
): Promise<Verification> {
  // Read before the log, so that an action taken meanwhile does not pass for a lost entry.
  const heads = await readHeads(theCase.dir);
  const check = async (snapshot: Reader): Promise<Verification> => {
    const entries = await snapshot.all<LogEntry>(sql`FROM log ORDER BY id`);
    const problems = [
      ...(await checkSources(snapshot, theCase.dir, job)),
      ...(await checkSeals(snapshot, entries, job)),
      ...(await checkLedger(snapshot, entries)),
      ...checkChain(entries),
      ...checkHeads(entries, heads),
      ...checkPrintedHead(entries, options.head),
    ];
    const checked = await countContents(snapshot);
    return { ok: problems.length === 0, problems, checked, head: entries.at(-1)?.hash };
  };
  return inSnapshot(theCase, check, job.signal);
}

/** Checks that nothing has changed since it was recorded. It adds nothing to the case or its log. */
export async function verifyCase(
  theCase: Case,
  options: VerifyOptions,
  job: Job,
): Promise<Verification> {
  const damage = await checkStorage(theCase, job);
  if (damage.length > 0) return { ok: false, problems: damage };
  const verification = await checkRecords(theCase, options, job);
  if (!options.reproduce) return verification;

  const { reproduce } = await import('./reproduce.ts');
  const reproduced = await reproduce(theCase, job);
  for (const run of reproduced.filter(({ outcome }) => outcome === 'different')) {
    verification.problems.push({ part: 'result', message: describeReproduction(run) });
  }
  return { ...verification, ok: verification.problems.length === 0, reproduced };
}

async function verifyFolder(dir: string, options: VerifyOptions, job: Job): Promise<Verification> {
  const theCase = await Case.open(dir);
  try {
    return await verifyCase(theCase, options, job);
  } finally {
    await theCase.close();
  }
}

/** Verifies a case that is not open, or a bundle and then the case inside it. */
export async function verifyPath(
  path: string,
  options: VerifyOptions,
  job: Job,
): Promise<Verification> {
  if ((await stat(path)).isDirectory()) return verifyFolder(path, options, job);
  return inScratchFolder(tmpdir(), async (scratch) => {
    try {
      await restoreBundle(path, scratch, job);
    } catch (error) {
      if (!(error instanceof DamagedBundle)) throw error;
      return { ok: false, problems: [{ part: 'bundle', message: error.message }] };
    }
    return verifyFolder(join(scratch, 'case'), options, job);
  });
}

import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Case } from '../case/case.ts';
import { loadTerms } from '../case/corpus.ts';
import { readColumns } from '../case/read-columns.ts';
import { COPIES_FOLDER, settleCopies, STAGING_FOLDER } from '../case/source-copies.ts';
import { type Reader, sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { Refusal } from '../errors.ts';
import type { Job } from '../jobs/job.ts';
import { streamTask } from '../jobs/pool.ts';
import { excludeImported } from '../questions/exclusions/exclusions.ts';
import { carryOverWork } from './carry-over.ts';
import type { ImportRequest, PassedOver } from './intake/import-files.ts';
import type { Holdings, Tally } from './intake/intake.ts';
import type { ImportOptions } from './options.ts';
import { SourceWriter } from './source-writer.ts';
import { companionsAmong, listSources, type Source } from './sources.ts';
import { withTokens } from './with-tokens.ts';

export interface ImportedFile extends Tally, Pick<Source, 'name' | 'sha256' | 'format' | 'notes'> {
  /** Its number among the case's sources. */
  source: number;
}

export interface ImportSummary {
  /** In the case, after the import. */
  posts: number;
  /** New posts that the case's standing exclusions keep out of play. */
  excluded: number;
  files: ImportedFile[];
  passedOver: PassedOver[];
}

function summarise(source: Source): ImportedFile {
  const { id, name, sha256, format, records, kept, duplicates, skipped, notes } = source;
  return { source: id, name, sha256, format, records, kept, duplicates, skipped, notes };
}

function summariseRepeat(earlier: Source, name: string): ImportedFile {
  return {
    ...summarise(earlier),
    name,
    kept: 0,
    duplicates: earlier.kept + earlier.duplicates,
    notes: [`This file is in the case already, as source ${earlier.id}.`],
  };
}

async function holdingsOf(reader: Reader): Promise<Holdings> {
  return {
    keys: await readColumns<Holdings['keys']>(reader, sql`FROM post_keys`),
    nextSeq: await reader.value<number>(
      sql`SELECT coalesce(max(first_seq + brought), 0) FROM imported_sources`,
    ),
  };
}

async function readInto(
  transaction: Transaction,
  request: ImportRequest,
  job: Job,
): Promise<Pick<ImportSummary, 'files' | 'passedOver'>> {
  const files: ImportedFile[] = [];
  const passedOver: PassedOver[] = [];
  const writer = new SourceWriter(transaction);
  const steps = streamTask('archive', 'importFiles', request, job);
  for await (const step of withTokens(steps, await loadTerms(transaction), job)) {
    if ('batch' in step) {
      await writer.append(step.batch);
    } else if ('added' in step) {
      await writer.finish(step.added);
      const before = request.withdrawn.findLast(({ sha256 }) => sha256 === step.added.sha256);
      if (before) await carryOverWork(transaction, before, step.added);
      files.push(summarise(step.added));
    } else if ('repeated' in step) {
      await writer.addLabels(step.name);
      files.push(summariseRepeat(step.repeated, step.name));
    } else {
      passedOver.push(step.passedOver);
    }
  }
  if (files.length === 0) {
    const [{ name, reason }] = passedOver;
    const names = request.paths.map((path) => basename(path)).join(', ');
    const isAlone = passedOver.length === 1;
    throw new Refusal(
      isAlone ? `${name}: ${reason}.` : `${names}: no archive was found (${name}: ${reason}).`,
    );
  }
  // Companions are read first, and listed last.
  const holdsPosts = ({ kept, duplicates }: Tally): number => Math.sign(kept + duplicates);
  return { files: files.sort((a, b) => holdsPosts(b) - holdsPosts(a)), passedOver };
}

/** Runs `work` once no other import or withdrawal is under way. */
export function changingSources<Result>(
  theCase: Case,
  work: () => Promise<Result>,
): Promise<Result> {
  return theCase.inTurn('sources', work);
}

/** Imports files, folders and zips into a case: all of them or, on failure or cancel, none. */
export function importArchives(
  theCase: Case,
  paths: string[],
  options: ImportOptions,
  job: Job,
): Promise<ImportSummary> {
  const staging = join(theCase.dir, STAGING_FOLDER);
  const write = async (transaction: Transaction): Promise<ImportSummary> => {
    const all = await listSources(transaction, { withdrawn: true });
    const sources = all.filter(({ withdrawn }) => !withdrawn);
    const request = {
      paths,
      options,
      staging,
      copiesFolder: COPIES_FOLDER,
      holdings: await holdingsOf(transaction),
      sources,
      withdrawn: all.filter(({ withdrawn }) => withdrawn),
      companions: companionsAmong(theCase, sources),
      nextSource: all.length + 1,
    };
    const outcome = await readInto(transaction, request, job);
    job.progress('Saving the case');
    const excluded = await excludeImported(transaction, request.holdings.nextSeq);
    const { files, passedOver } = outcome;
    Object.assign(transaction.details, { files, passedOver: passedOver.length, excluded });
    const posts = await transaction.value<number>(sql`SELECT count(*) FROM imported_posts`);
    return { posts, excluded, files, passedOver };
  };
  return changingSources(theCase, async () => {
    await settleCopies(theCase, theCase.dir);
    await mkdir(staging);
    try {
      return await theCase.write('import', { options }, write, job.signal);
    } finally {
      await settleCopies(theCase, theCase.dir);
    }
  });
}

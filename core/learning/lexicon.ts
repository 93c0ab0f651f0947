import { writeFile } from 'node:fs/promises';
import type { Case } from '../case/case.ts';
import { findResults, revisionOf, saveResult } from '../case/results.ts';
import { type Reader, sql } from '../case/sql.ts';
import { writeOutput } from '../custody/output.ts';
import { Refusal, WrongUsage } from '../errors.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import { labelNamed, taskNamed } from '../labels/definitions.ts';
import { toCsv } from '../present/csv.ts';
import { type LexiconEntry, mergeLexicons } from './knowledge/lexicon.ts';
import { shippedKnowledge } from './knowledge/shipped.ts';
import { labelsRevision, readTaskPosts } from './store/training-set.ts';

export const LEXICON = 'lexicon';
const MERGED = 'all';
const OWN = 'case';

export interface LexiconOptions {
  task: string;
  /** The task's label for informative posts. */
  informative: string;
}

interface OwnLexicon {
  entries: LexiconEntry[];
  labelsRevision: string;
}

export interface Lexicon {
  /** What can be asked for: all of them merged, a hazard's, or this case's. */
  parts: string[];
  entries: LexiconEntry[];
  extendedFrom?: LexiconOptions;
}

export async function readLexicon(reader: Reader, part = MERGED): Promise<Lexicon> {
  const [own] = await findResults<LexiconOptions, OwnLexicon>(reader, sql`kind = ${LEXICON}`, 1);
  const lexicons = new Map(Object.entries(shippedKnowledge().lexicons));
  if (own) lexicons.set(OWN, own.value.entries);
  const parts = [MERGED, ...lexicons.keys()];
  const entries = part === MERGED ? mergeLexicons([...lexicons.values()]) : lexicons.get(part);
  if (entries) return { parts, entries, extendedFrom: own?.options };
  throw new WrongUsage(`There is no lexicon "${part}". Choose from ${parts.join(', ')}.`);
}

/** Builds a lexicon from the case's labels, to be merged with the shipped ones. Returns its size. */
export async function extendLexicon(
  theCase: Case,
  chosen: LexiconOptions,
  job: Job,
): Promise<number> {
  const task = await taskNamed(theCase, chosen.task);
  const informative = labelNamed(task, chosen.informative);
  const given = await readTaskPosts(theCase, task.name);
  if (informative === null || !given.posts.some(({ label }) => label === informative)) {
    throw new Refusal(`No post of "${task.name}" has the label "${chosen.informative}".`);
  }
  job.progress('Scoring the terms');
  const entries = await runTask('learning', 'lexiconOfPosts', { given, informative }, job);
  const value: OwnLexicon = { entries, labelsRevision: await labelsRevision(theCase, task.name) };
  const options = { task: task.name, informative };
  const result = { kind: LEXICON, name: OWN, options, value, revision: await revisionOf(theCase) };
  await theCase.write(LEXICON, options, (transaction) => saveResult(transaction, result));
  return entries.length;
}

export async function exportLexicon(theCase: Case, part: string, path: string): Promise<void> {
  const { entries } = await readLexicon(theCase, part);
  const csv = toCsv(
    ['term', 'score', 'informative_posts', 'other_posts'],
    entries.map(({ term, score, informative, other }) => [
      term,
      Number(score.toFixed(3)),
      informative,
      other,
    ]),
  );
  await writeOutput(theCase, path, (temporary) => writeFile(temporary, csv));
  await theCase.log('export lexicon', { part, terms: entries.length });
}

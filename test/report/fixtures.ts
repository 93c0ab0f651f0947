import { buffer } from 'node:stream/consumers';
import { openZip } from '../../core/archive/files/zip.ts';
import type { Case } from '../../core/case/case.ts';
import { raw } from '../../core/case/sql.ts';
import { addLabels } from '../../core/labels/store.ts';
import { caseOf } from '../support/cases.ts';

export const POSTS = [
  'Smoke over Tallow Creek this morning',
  'Fire crews are at the Tallow Creek bridge',
  'Evacuation centre open at the showground',
  'Two homes destroyed on Ridge Road',
];

export async function labelledCase() {
  const theCase = await caseOf(POSTS);
  await theCase.write('label', {}, (transaction) =>
    addLabels(transaction, { task: 'useful', how: 'import', seqs: [0, 1], labels: ['yes', 'no'] }),
  );
  return theCase;
}

/** Changes the database behind the log's back. */
export function tamper(theCase: Case, statement: string) {
  return theCase.all(raw(statement));
}

export async function unzipped(path: string) {
  const zip = await openZip(path);
  const files = new Map<string, Buffer>();
  for (const member of zip.members) files.set(member.name, await buffer(await member.open()));
  zip.close();
  return files;
}

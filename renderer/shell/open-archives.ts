import type { FileHandle } from '../../core/api/files.ts';
import { answer, client } from '../api/client.ts';
import { finished } from '../api/jobs.ts';
import { refresh } from '../api/queries.ts';
import { unpackIfBundle } from '../report/open-bundle.ts';
import { importFiles } from '../sources/import-flow.tsx';
import { analyseCase } from './analyse.ts';
import { closeCase, createCase, openCase } from './open-case.ts';

/** The file's name without its endings, and with spaces at which it can wrap. */
function caseNameFor({ name }: FileHandle): string {
  return name.replace(/(?<=.)(\.\w{1,7})+$/, '').replace(/(?<=[^_])_+(?=[^_])/g, ' ');
}

/** Imports files into the open case, or into a new one named after them, and analyses it. */
export async function openArchives(files: FileHandle[]): Promise<void> {
  if (files.length === 0) return;
  const unpacked = files.length === 1 && (await unpackIfBundle(files[0]));
  if (unpacked) return openCase(unpacked);

  const { open } = await answer(client('cases').current.$get());
  if (!open) await createCase(caseNameFor(files[0]));
  let imported = false;
  try {
    imported = await importFiles(files);
  } finally {
    if (!open && !imported) await closeCase();
  }
  if (!imported) return;
  await refresh();
  await analyseCase();
}

/** Makes a new case of the fictional week, and analyses it. */
export async function openSample(): Promise<void> {
  await createCase('Fictional sample');
  await finished(answer(client('review').sample.$post()));
  await refresh();
  await analyseCase();
}

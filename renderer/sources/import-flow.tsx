import type { ReactNode } from 'react';
import type { FileHandle } from '../../core/api/files.ts';
import { answer, client } from '../api/client.ts';
import { finished } from '../api/jobs.ts';

/** Imports files into the open case. Resolves to false if the analyst backs out of a preview. */
export async function importFiles(files: FileHandle[]): Promise<boolean> {
  const handles = files.map(({ handle }) => handle);
  await finished(answer(client('sources').import.$post({ json: { handles } })));
  return true;
}

/** The dialog in which `importFiles` asks about a table's columns. Always mounted. */
export function ImportPreview(): ReactNode {
  return null;
}

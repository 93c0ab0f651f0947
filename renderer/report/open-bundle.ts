import type { FileHandle } from '../../core/api/files.ts';
import { answer } from '../api/client.ts';
import { finished } from '../api/jobs.ts';
import { showError } from '../api/queries.ts';
import { report } from './api.ts';

/** If the file is a bundle, unpacks it as a new case and returns that case's folder. */
export async function unpackIfBundle({ handle }: FileHandle): Promise<string | null> {
  const json = { handle };
  if (!(await answer(report['is-bundle'].$post({ json })))) return null;
  const { dir, verification } = await finished(answer(report.unpack.$post({ json })));
  if (!verification.ok) {
    const [{ message }] = verification.problems;
    showError(new Error(`This case was changed before it was packed. ${message}`));
  }
  return dir;
}

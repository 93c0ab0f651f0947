import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import type { PreviewRequest, TablePreview } from './reading/preview.ts';

/** Shows how the tables among some files would be read, and changes nothing. */
export async function previewArchives(
  request: Omit<PreviewRequest, 'staging'>,
  job: Job,
): Promise<TablePreview[]> {
  const staging = await mkdtemp(join(tmpdir(), 'afterword-'));
  try {
    return await runTask('archive', 'previewTables', { ...request, staging }, job);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

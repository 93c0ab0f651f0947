import { tmpdir } from 'node:os';
import { inScratchFolder } from '../custody/scratch.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import type { PreviewRequest, TablePreview } from './reading/preview.ts';

/** Shows how the tables among some files would be read, and changes nothing. */
export function previewArchives(
  request: Omit<PreviewRequest, 'staging'>,
  job: Job,
): Promise<TablePreview[]> {
  return inScratchFolder(tmpdir(), (staging) =>
    runTask('archive', 'previewTables', { ...request, staging }, job),
  );
}

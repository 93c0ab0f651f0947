import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importArchives } from '../archive/import.ts';
import { addOfficialEntries } from '../bursts/official/entries.ts';
import type { Case } from '../case/case.ts';
import { writeSetting } from '../case/settings.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import { readStory, timeIn } from './story.ts';

const SAMPLE_FILE = 'fictional-bushfire-week.csv';

/** Fills a case with the fictional week, its labels and its official timeline. */
export async function importSample(theCase: Case, job: Job): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'afterword-'));
  try {
    job.progress('Writing the sample');
    const path = join(folder, SAMPLE_FILE);
    await runTask('sample', 'writeSample', path, job);
    await importArchives(theCase, [path], {}, job);
  } finally {
    await rm(folder, { recursive: true });
  }
  const story = readStory();
  await writeSetting(theCase, 'zone', story.zone);
  await addOfficialEntries(
    theCase,
    story.announcements.flatMap(({ at, official }) =>
      official ? [{ time: timeIn(story, at), ...official }] : [],
    ),
  );
}

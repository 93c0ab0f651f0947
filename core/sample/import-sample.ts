import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { importArchives } from '../archive/import.ts';
import { addOfficialEntries } from '../bursts/official/entries.ts';
import type { Case } from '../case/case.ts';
import { writeSetting } from '../case/settings.ts';
import { inScratchFolder } from '../custody/scratch.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import { changeGazetteer } from '../places/local-places.ts';
import { readStory, timeIn } from './story.ts';

export const SAMPLE_FILE = 'fictional-bushfire-week.csv';
const IMPORT_OPTIONS = {
  labels: { fire: 'fire' },
  collector: 'Afterword’s sample generator (all of it is fiction)',
  method: 'Fiction: its fires, towns, accounts, figures and labels are all invented',
};

/** Fills a case with the fictional week, its labels, its towns and its official timeline. */
export async function importSample(theCase: Case, job: Job): Promise<void> {
  const story = readStory();
  await inScratchFolder(tmpdir(), async (folder) => {
    job.progress('Writing the sample');
    const path = join(folder, SAMPLE_FILE);
    await runTask('sample', 'writeSample', path, job);
    await importArchives(theCase, [path], IMPORT_OPTIONS, job);
    const towns = join(folder, 'fictional-towns.csv');
    await writeFile(towns, Papa.unparse(story.towns));
    await changeGazetteer(theCase, { path: towns });
  });
  await writeSetting(theCase, 'zone', story.zone);
  await addOfficialEntries(
    theCase,
    story.announcements.flatMap(({ at, official }) =>
      official ? [{ time: timeIn(story, at), ...official }] : [],
    ),
  );
}

import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';

import { listSources } from '../archive/sources.ts';
import type { Case } from '../case/case.ts';
import { sql } from '../case/sql.ts';
import { fileDigest } from '../custody/digest.ts';
import { Refusal } from '../errors.ts';
import type { Job } from '../jobs/job.ts';
import { writeReport } from '../report/write.ts';
import { SAMPLE_FILE } from '../sample/import-sample.ts';
import { analyseCase } from './analyses.ts';
import { listFindings } from './sections.ts';

export interface Review {
  case: string;
  report: string;
  posts: number;
  hazard: string;
  /** The first finding of each section. */
  findings: string[];
}

async function filesUnder(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const nested = await Promise.all(
    (await readdir(path)).map((name) => filesUnder(join(path, name))),
  );
  return nested.flat();
}

/** A review can be run again in its folder, but must not mix in the posts of another. */
export async function refuseOtherSources(
  theCase: Case,
  paths: string[],
  withSample: boolean,
): Promise<void> {
  const sources = await listSources(theCase);
  if (sources.length === 0) return;
  const given = new Set<string | null>();
  for (const path of paths) {
    for (const file of await filesUnder(path)) given.add(await fileDigest(file));
  }
  const other = sources.find(
    ({ name, sha256, containerSha256 }) =>
      !given.has(sha256) && !given.has(containerSha256) && !(withSample && name === SAMPLE_FILE),
  );
  if (!other) return;
  throw new Refusal(
    `${theCase.dir} already holds another archive (${other.name}). Choose another folder, or add to it with "import".`,
  );
}

/** Runs every analysis on a case, and writes its report. */
export async function reviewCase(theCase: Case, report: string, job: Job): Promise<Review> {
  const hazard = await analyseCase(theCase, job);
  await writeReport(theCase, report, {}, job);
  const sections = await listFindings(theCase);
  return {
    case: theCase.dir,
    report,
    posts: await theCase.value<number>(sql`SELECT count(*) FROM posts`),
    hazard: hazard.name,
    findings: sections.flatMap(({ findings }) => findings.slice(0, 1).map(({ text }) => text)),
  };
}

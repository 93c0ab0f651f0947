import type { Reader } from '../../case/sql.ts';
import { hazardOf } from '../../hazards/guess.ts';
import { listRuns, type RunHeading } from './store.ts';

/**
 * The runs that speak for a case: the newest with its hazard's profile, or failing that with any
 * keywords, and then the newest that watched every word.
 */
export async function mainRuns(reader: Reader): Promise<RunHeading[]> {
  const runs = await listRuns(reader);
  const focused = runs.filter(({ profile }) => profile.watch !== 'everything');
  const wanted = focused.length > 1 ? (await hazardOf(reader)).profile : undefined;
  return [
    focused.find(({ profile }) => profile.name === wanted) ?? focused[0],
    runs.find(({ profile }) => profile.watch === 'everything'),
  ].filter((run) => run !== undefined);
}

import type { Case } from '../case/case.ts';
import type { Selection } from '../present/selection.ts';
import { countMatches } from './browse/matches.ts';

/** Records a search and how many posts it finds. That it found none can matter as much. */
export async function logSearch(
  theCase: Case,
  { query, from, to }: Selection,
  signal: AbortSignal,
): Promise<void> {
  const posts = await countMatches(theCase, { query, from, to }, signal);
  await theCase.log('search', { query, from, to, posts });
}

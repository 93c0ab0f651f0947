import { term } from '../query.ts';
import type { Selection } from '../selection.ts';

/** Stands for "no decision" wherever a label is expected, so no task may have a label of this name. */
export const UNSURE = 'unsure';

/** The posts that people gave a label. Null is "unsure". */
export function labelledPosts(task: string, label: string | null): Selection {
  return { query: term('label', `${task}=${label ?? UNSURE}`) };
}

/** The posts that have a label or, by the last ranking, probably deserve it. */
export function likelyPosts(task: string, label: string): Selection {
  return { query: term('likely', `${task}=${label}`) };
}

import { allOf, term } from '../../present/query.ts';
import type { Alert } from '../../present/replay/alert.ts';
import type { Selection } from '../../present/selection.ts';
import type { Run } from '../runs/store.ts';
import type { AlertEvent } from './events.ts';

/** The posts that a run watched, or a part of them: a topic, `positive` or `negative`. */
export function watchedQuery(run: Pick<Run, 'id'>, part?: number | string | null): string {
  return term('replay', part === undefined || part === null ? run.id : `${run.id}.${part}`);
}

export function alertPosts(run: Run, { topic, terms, from, time }: Alert): Selection {
  const lead = run.profile.watch === 'everything' ? term('stems', terms[0]) : '';
  return { query: allOf(watchedQuery(run, topic), lead), from, to: time };
}

export function eventPosts(run: Run, { incident, from, end }: AlertEvent): Selection {
  return { query: watchedQuery(run, incident), from, to: end };
}

/** The posts of the events that have from `least` to `most` alerts. */
export function postsOfEventsSized(run: Run, least: number, most: number): Selection {
  return { query: term('alerts', `${run.id}/${run.profile.eventGapMinutes}/${least}-${most}`) };
}

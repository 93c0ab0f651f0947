import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { RuleChanges } from '../../core/bursts/profile.ts';
import type { EventList } from '../../core/bursts/review/summary.ts';
import type { RunHeading } from '../../core/bursts/runs/store.ts';
import { answer, client } from '../api/client.ts';
import { caseState } from '../shell/case-state.ts';
import { showScreen } from '../shell/view.ts';

export const replay = client('replay');

/** A kept run, under the rules that the analyst is trying. */
export interface Reading {
  run: number;
  rules: RuleChanges;
}

export const TABS = ['Alerts', 'Player', 'Policy', 'Official timeline', 'Compare runs'] as const;

/** Where the analyst is on the screen. It outlasts a visit to the posts. */
interface Place {
  run: number | null;
  /** Which kind of run to show while none is chosen. */
  watch?: RunHeading['profile']['watch'];
  rules: RuleChanges;
  tab: (typeof TABS)[number];
  /** The list of events and its page, and the event that is open. */
  list: EventList | null;
  page: number;
  event: number | null;
  /** The player's time. */
  time: number | null;
}

const START: Place = {
  run: null,
  rules: {},
  tab: 'Alerts',
  list: null,
  page: 1,
  event: null,
  time: null,
};

export const usePlace = caseState(START);
export const move: (change: Partial<Place>) => void = usePlace.setState;

/** The change that opens a run afresh. */
export function toRun(run: number): Partial<Place> {
  return { run, rules: {}, page: 1, event: null, time: null };
}

/** Opens the screen on the case's main run, or on its newest run that watches `watch`. */
export function showReplay(tab: Place['tab'], watch?: Place['watch']): void {
  move({ ...START, tab, watch });
  showScreen('Replay');
}

export function useRuns(): UseQueryResult<{ runs: RunHeading[]; main: number | null }> {
  return useQuery({ queryKey: ['replay', 'runs'], queryFn: () => answer(replay.runs.$get()) });
}

/** Asks about a reading. The last answer stays on screen while a rule is being changed. */
export function useReview<Json extends Reading, Data>(
  name: string,
  json: Json,
  ask: (request: { json: Json }) => Promise<Data>,
): UseQueryResult<Data> {
  return useQuery({
    queryKey: ['replay', name, json],
    queryFn: () => ask({ json }),
    placeholderData: keepPreviousData,
    gcTime: 30_000,
  });
}

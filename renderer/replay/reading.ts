import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { create } from 'zustand';
import type { RuleChanges } from '../../core/bursts/profile.ts';
import type { EventList } from '../../core/bursts/review/summary.ts';
import type { RunHeading } from '../../core/bursts/runs/store.ts';
import { answer, client } from '../api/client.ts';
import { useCase } from '../shell/open-case.ts';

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

const usePlaces = create<Record<string, Place>>(() => ({}));

export function usePlace(): [Place, (change: Partial<Place>) => void] {
  const { dir } = useCase();
  const place = usePlaces((places) => places[dir] ?? START);
  const move = (change: Partial<Place>): void =>
    usePlaces.setState((places) => ({ [dir]: { ...(places[dir] ?? START), ...change } }));
  return [place, move];
}

/** The change that opens a run afresh. */
export function toRun(run: number): Partial<Place> {
  return { run, rules: {}, page: 1, event: null, time: null };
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

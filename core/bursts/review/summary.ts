import { displayZone } from '../../case/settings.ts';
import type { Reader } from '../../case/sql.ts';
import type { ChartSpec } from '../../present/chart.ts';
import type { Selection } from '../../present/selection.ts';
import { listOfficialEntries } from '../official/entries.ts';
import type { Profile } from '../profile.ts';
import type { Run } from '../runs/store.ts';
import { alertTimeline, stretchOf } from './alert-timeline.ts';
import { alertsPerEvent } from './charts.ts';
import { dailyCounts } from './daily.ts';
import { countEventPosts } from './event-posts.ts';
import { inListOrder } from './events.ts';
import { nameEvents } from './names.ts';
import { eventPosts, watchedQuery } from './selections.ts';
import { type JudgedEvent, judgedEvents } from './verdicts.ts';

/** An event without its alerts. */
export interface EventRow extends Omit<JudgedEvent, 'alerts'> {
  name: string;
  alerts: number;
  posts: Selection;
  postCount: number;
}

export interface RunSummary {
  profile: Profile;
  replayed: number;
  alerts: number;
  events: number;
  notifications: number;
  watched: Selection;
  /** Some alert has enough geotagged posts to measure their spread. */
  isGeotagged: boolean;
  /** These are null for a run with no alert. */
  stretch: [number, number] | null;
  /** When the first notified event began or, with none, the first event. */
  opening: number | null;
  timeline: ChartSpec | null;
  histogram: ChartSpec | null;
  daily: ChartSpec;
}

export const EVENT_LISTS = ['all', 'notified', 'held', 'unmarked'] as const;
export type EventList = (typeof EVENT_LISTS)[number];

const IS_LISTED: Record<EventList, (event: JudgedEvent) => boolean> = {
  all: () => true,
  notified: ({ notification }) => notification !== null,
  held: ({ heldBy, notification }) => !notification && heldBy !== 'level' && heldBy !== 'posts',
  unmarked: ({ verdict }) => verdict === null,
};

export async function eventRows(
  reader: Reader,
  run: Run,
  events: JudgedEvent[],
): Promise<EventRow[]> {
  const counts = await countEventPosts(reader, run, events);
  const names = await nameEvents(reader, run, events);
  return events.map((event, index) => ({
    ...event,
    name: names[index],
    alerts: event.alerts.length,
    posts: eventPosts(run, event),
    postCount: counts[index],
  }));
}

/** A page of a list, from 1. If the list has grown too short for it, the last page. */
export async function listEvents(
  reader: Reader,
  run: Run,
  asked: { list: EventList; page: number; pageSize: number },
): Promise<{ pages: number; page: number; rows: EventRow[] }> {
  const { list, pageSize } = asked;
  const listed = inListOrder(await judgedEvents(reader, run)).filter(IS_LISTED[list]);
  const pages = Math.max(1, Math.ceil(listed.length / pageSize));
  const page = Math.min(asked.page, pages);
  const shown = listed.slice((page - 1) * pageSize, page * pageSize);
  return { pages, page, rows: await eventRows(reader, run, shown) };
}

export async function summarise(reader: Reader, run: Run): Promise<RunSummary> {
  const events = await judgedEvents(reader, run);
  const official = await listOfficialEntries(reader);
  const hasAlerts = events.length > 0;
  return {
    profile: run.profile,
    replayed: run.replayed,
    alerts: run.alerts.length,
    events: events.length,
    notifications: events.filter(IS_LISTED.notified).length,
    watched: { query: watchedQuery(run) },
    isGeotagged: run.alerts.some(({ spreadKm }) => spreadKm !== null),
    stretch: hasAlerts ? stretchOf(run.alerts, official) : null,
    opening: (events.find(IS_LISTED.notified) ?? events.at(0))?.start ?? null,
    timeline: hasAlerts ? alertTimeline(run, events, official) : null,
    histogram: hasAlerts ? alertsPerEvent(run, events) : null,
    daily: await dailyCounts(reader, run, await displayZone(reader)),
  };
}

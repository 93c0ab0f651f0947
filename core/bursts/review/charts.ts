import type { ChartSpec, Series } from '../../present/chart.ts';
import { countOf, DAY, formatDuration, MINUTE } from '../../present/format.ts';
import type { Alert } from '../../present/replay/alert.ts';
import { LEVELS } from '../../present/replay/levels.ts';
import type { Run } from '../runs/store.ts';
import type { AlertEvent } from './events.ts';
import { eventPosts, postsOfEventsSized } from './selections.ts';

/** Beside a taller bar than this, a single event would not show on a plain axis. */
const TALLEST_PLAIN = 40;
const MOST_BARS = 60;
const BAR_LENGTHS = [1, 2, 5, 10, 15, 30, 60, 120, 360, 720, 1440].map((n) => n * MINUTE);

/** The paper's Figure 4. The classes double: 1, 2, 3–4, 5–8 and so on. */
export function alertsPerEvent(run: Run, events: AlertEvent[]): ChartSpec {
  const largest = events.reduce((most, { alerts }) => Math.max(most, alerts.length), 1);
  const classes = Array.from({ length: Math.ceil(Math.log2(largest)) + 1 }, (_, power) => {
    const most = 2 ** power;
    const least = Math.floor(most / 2) + 1;
    const count = events.filter(
      ({ alerts }) => alerts.length >= least && alerts.length <= most,
    ).length;
    return { least, most, count, name: least === most ? `${most}` : `${least}–${most}` };
  });
  const filled = classes.filter(({ count }) => count > 0);
  const tallest = Math.max(1, ...classes.map(({ count }) => count));
  return {
    title: 'Alerts per event',
    x: {
      title: 'Alerts in the event',
      kind: 'category',
      categories: classes.map(({ name }) => name),
    },
    y:
      tallest > TALLEST_PLAIN
        ? { title: 'Events (log scale)', log: true, range: [0.6, 1.5 * tallest] }
        : { title: 'Events' },
    series: [
      {
        name: 'Events',
        mark: 'bar',
        x: filled.map(({ name }) => name),
        y: filled.map(({ count }) => count),
        notes: filled.map(({ count }) => countOf(count, 'event')),
        posts: filled.map(({ least, most }) => postsOfEventsSized(run, least, most)),
      },
    ],
  };
}

/** One event's alerts over time, by level. */
export function eventHistogram(run: Run, event: AlertEvent): ChartSpec {
  const span = event.end - event.start;
  const length = BAR_LENGTHS.find((bar) => span / bar <= MOST_BARS) ?? DAY;
  const series = LEVELS.map((level): Series => {
    const bars = new Map<number, Alert[]>();
    for (const alert of event.alerts.filter((candidate) => candidate.level === level)) {
      const start = Math.floor(alert.time / length) * length;
      bars.set(start, [...(bars.get(start) ?? []), alert]);
    }
    return {
      name: level,
      colour: level,
      mark: 'bar',
      barWidth: length,
      x: [...bars.keys()],
      y: [...bars.values()].map((alerts) => alerts.length),
      posts: [...bars.values()].map((alerts) => ({
        ...eventPosts(run, event),
        from: Math.min(...alerts.map(({ from }) => from)),
        to: alerts[alerts.length - 1].time,
      })),
    };
  });
  const range: [number, number] = [event.start - 5 * length, event.end + 5 * length];
  return {
    title: `Alerts of event ${event.id}`,
    x: { title: 'Time', kind: 'time', range },
    y: { title: `Alerts per ${formatDuration(length)}` },
    series: series.filter(({ x }) => x.length > 0),
    stacked: true,
    markers: event.notification
      ? [{ label: 'Notified', at: event.notification.time, colour: 'teal' }]
      : [],
  };
}

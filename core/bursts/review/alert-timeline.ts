import type { ChartSpec, Series } from '../../present/chart.ts';
import { DAY, HOUR } from '../../present/format.ts';
import type { Alert } from '../../present/replay/alert.ts';
import { LEVELS } from '../../present/replay/levels.ts';
import type { OfficialEntry } from '../../present/replay/official.ts';
import { alertStrength } from '../../present/replay/wording.ts';
import type { Run } from '../runs/store.ts';
import { type AlertEvent, largestFirst } from './events.ts';
import { alertPosts } from './selections.ts';

const MOST_NAMED_ROWS = 7;
const OTHERS = '(all others)';
/** A row is about this many points wide. */
const COLUMNS = 250;
/** An official entry this close to the alerts is kept in view. */
const OFFICIAL_REACH = 3 * DAY;

/** The stretch that holds the alerts and the official entries near them, with a margin. */
export function stretchOf(alerts: Alert[], official: OfficialEntry[]): [number, number] {
  const [first, last] = [alerts[0].from, alerts[alerts.length - 1].time];
  const near = official
    .map(({ time }) => time)
    .filter((time) => time > first - OFFICIAL_REACH && time < last + OFFICIAL_REACH);
  const [from, to] = [Math.min(first, ...near), Math.max(last, ...near)];
  const margin = Math.max(to - from, HOUR) / 50;
  return [from - margin, to + margin];
}

/** The names of the topics that have a row: the largest incidents, or the busiest keywords. */
function namedRows(run: Run, events: AlertEvent[]): Map<number, string> {
  const names = new Map<number, string>();
  if (run.profile.watch === 'everything') {
    for (const { alerts, terms } of largestFirst(events)) {
      if (!names.has(alerts[0].topic)) names.set(alerts[0].topic, terms[0]);
    }
    return new Map([...names].slice(0, MOST_NAMED_ROWS));
  }
  const posts = new Map<number, number>();
  for (const { topic, terms, added } of run.alerts) {
    names.set(topic, terms[0]);
    posts.set(topic, (posts.get(topic) ?? 0) + added);
  }
  const busiest = [...names].sort(([a], [b]) => (posts.get(b) ?? 0) - (posts.get(a) ?? 0));
  return new Map(busiest.slice(0, MOST_NAMED_ROWS));
}

/** A run's alerts over time, in a row for each word. The run must have some. */
export function alertTimeline(
  run: Run,
  events: AlertEvent[],
  official: OfficialEntry[],
): ChartSpec {
  const [from, to] = stretchOf(run.alerts, official);
  const rows = namedRows(run, events);
  const rowOf = ({ topic }: Alert): string => rows.get(topic) ?? OTHERS;
  const spotOf = (alert: Alert): string =>
    `${Math.floor((COLUMNS * (alert.time - from)) / (to - from))} ${rowOf(alert)}`;
  const points = (alerts: Alert[]): Omit<Series, 'name'> => ({
    mark: 'point',
    x: alerts.map(({ time }) => time),
    y: alerts.map(rowOf),
    notes: alerts.map((alert) => `${alert.terms[0]} (${alert.level}): ${alertStrength(alert)}`),
    posts: alerts.map((alert) => alertPosts(run, alert)),
  });
  // Where alerts would cover each other, the most surprising stands for them.
  const rising = run.alerts.toSorted((a, b) => a.surprise - b.surprise);
  const shown = [...new Map(rising.map((alert) => [spotOf(alert), alert])).values()];
  const notified = events.flatMap(({ notification }) => notification ?? []);
  const series: Series[] = [
    ...LEVELS.map((level) => ({
      ...points(shown.filter((alert) => alert.level === level)),
      name: level,
      colour: level,
    })),
    { ...points(notified), name: 'notified', colour: 'teal', symbol: 'ring' },
  ];
  const hasOthers = run.alerts.some(({ topic }) => !rows.has(topic));
  const categories = [...new Set(rows.values()), ...(hasOthers ? [OTHERS] : [])].reverse();
  return {
    title: 'Alert timeline',
    x: { title: 'Time of the alert', kind: 'time', range: [from, to] },
    y: { title: 'Word', kind: 'category', categories },
    series: series.filter(({ x }) => x.length > 0),
  };
}

import type { ChartSpec, Series } from '../chart.ts';
import { formatDuration, formatNumber, formatPercent } from '../format.ts';
import type { Level } from './levels.ts';
import type { ProfileView } from './rules.ts';

/** A row of the paper's Table 5. The measures are of marked events, and null where undefined. */
export interface Performance {
  notifications: number;
  /** Notifications of events that have no verdict yet. */
  unmarked: number;
  truePositives: number;
  falsePositives: number;
  falseNegatives: number;
  trueNegatives: number;
  precision: number | null;
  recall: number | null;
  f1: number | null;
  accuracy: number | null;
  /** The mean time from a real event's first alert, at any level, to its notification. */
  delay: number | null;
}

export interface PolicyRow extends Performance {
  /** With null, each keyword needs its own level. */
  level: Level | null;
  minPositiveShare: number;
  /** These are the rules in force. */
  current: boolean;
}

const UNDEFINED = '–';

export function levelRule(level: Level | null): string {
  return level ?? 'by keyword';
}

export function cutOffRule(share: number): string {
  return share > 0 ? formatPercent(share) : 'no filter';
}

const decimal = (value: number | null): string => value?.toFixed(2) ?? UNDEFINED;

/** The columns of the paper's Table 5. */
export const MEASURES: { title: string; means: string; of: (row: Performance) => string }[] = [
  {
    title: 'Notifications',
    means: 'The messages that would have been sent.',
    of: (row) => formatNumber(row.notifications),
  },
  {
    title: 'Real',
    means: 'Notified events that are marked real.',
    of: (row) => formatNumber(row.truePositives),
  },
  {
    title: 'False',
    means: 'Notified events that are marked false.',
    of: (row) => formatNumber(row.falsePositives),
  },
  {
    title: 'Missed',
    means: 'Events marked real that would not have been notified.',
    of: (row) => formatNumber(row.falseNegatives),
  },
  {
    title: 'Precision',
    means: 'The share of the marked notifications that were real.',
    of: (row) => decimal(row.precision),
  },
  {
    title: 'Recall',
    means: 'The share of the real events that were notified.',
    of: (row) => decimal(row.recall),
  },
  {
    title: 'F1',
    means: 'The harmonic mean of precision and recall.',
    of: (row) => decimal(row.f1),
  },
  {
    title: 'Accuracy',
    means: 'The share of the marked events that were rightly notified or rightly held back.',
    of: (row) => (row.accuracy === null ? UNDEFINED : formatPercent(row.accuracy, 1)),
  },
  {
    title: 'Delay',
    means: "The mean time from a real event's first alert, at any level, to its notification.",
    of: (row) => (row.delay === null ? UNDEFINED : formatDuration(row.delay)),
  },
];

export const POLICY_COLUMNS = [
  'Level',
  'Judged real, at least',
  ...MEASURES.map(({ title }) => title),
];

export function policyCells(row: PolicyRow): string[] {
  return [
    levelRule(row.level),
    cutOffRule(row.minPositiveShare),
    ...MEASURES.map(({ of }) => of(row)),
  ];
}

/** Real events caught against false notifications: a line for each level, a point for each cut-off. */
export function tradeOffChart(rows: PolicyRow[]): ChartSpec {
  const line = (points: PolicyRow[]): Pick<Series, 'x' | 'y' | 'notes'> => ({
    x: points.map(({ falsePositives }) => falsePositives),
    y: points.map(({ recall }) => recall),
    notes: points.map((row) => `${levelRule(row.level)}, ${cutOffRule(row.minPositiveShare)}`),
  });
  const series = [...new Set(rows.map(({ level }) => level))].map((level): Series => ({
    ...line(rows.filter((row) => row.level === level)),
    name: levelRule(level),
    colour: level ?? 'grey',
    mark: 'line',
  }));
  const current = line(rows.filter((row) => row.current));
  return {
    title: 'Real events against false alarms',
    x: { title: 'False notifications' },
    y: { title: 'Real events notified', kind: 'percent', range: [0, 1.05] },
    series: [
      ...series.toReversed(),
      { ...current, name: 'rules in force', mark: 'point', colour: 'teal', symbol: 'ring' },
    ],
  };
}

/** A profile's notification rules in a sentence, without its full stop. */
export function describeRules(profile: ProfileView): string {
  const { watch, level, minPosts, classifier, minPositiveShare, maxRetweetShare, maxSpreadKm } =
    profile;
  const ownLevel = watch === 'keywords' ? "its keyword's level" : 'red';
  const isFiltered = watch === 'keywords' && classifier && minPositiveShare > 0;
  return [
    `An alert is notified from ${level ?? ownLevel}, with at least ${minPosts} voices`,
    isFiltered &&
      `over ${formatPercent(minPositiveShare)} of the event's texts classified as real reports`,
    maxRetweetShare < 1 && `at most ${formatPercent(maxRetweetShare)} retweets`,
    maxSpreadKm !== null && `half its geotagged posts within ${formatNumber(maxSpreadKm)} km`,
  ]
    .filter(Boolean)
    .join(', ');
}

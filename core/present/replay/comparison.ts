import { formatNumber, formatPercent, formatTime } from '../format.ts';
import { cutOffRule, levelRule, MEASURES, type Performance } from './policy.ts';
import type { ProfileView } from './rules.ts';

/** One column of a comparison of runs. */
export interface RunColumn {
  id: number;
  profile: ProfileView;
  background: string | null;
  alerts: number;
  events: number;
  /** When the main event was notified. */
  firstNotification: number | null;
  performance: Performance;
}

export function watchedBy({ watch, keywords }: ProfileView): string {
  const words = { classified: 'classified posts', everything: 'every word' };
  return watch === 'keywords' ? `${keywords.length} keywords` : words[watch];
}

/** Runs side by side: a title and then a cell for each run. */
export function comparisonRows(columns: RunColumn[], zone: string): string[][] {
  const isFiltered = ({ watch, classifier }: ProfileView): boolean =>
    watch === 'keywords' && !!classifier;
  const isJudged = columns.some(
    ({ performance }) => performance.recall !== null || performance.falsePositives > 0,
  );
  const measures = MEASURES.filter(({ title }) => isJudged || title === 'Notifications');
  const rows: [string, (column: RunColumn) => string][] = [
    ['Profile', ({ profile }) => profile.name],
    ['Watches', ({ profile }) => watchedBy(profile)],
    ['Region', ({ profile }) => (profile.region ? 'limited' : 'everywhere')],
    ['Background', ({ background }) => background ?? 'the seven days before'],
    ['Level, at least', ({ profile }) => levelRule(profile.level)],
    ['Authors, at least', ({ profile }) => formatNumber(profile.minPosts)],
    ['Event gap', ({ profile }) => `${profile.eventGapMinutes} min`],
    [
      'Judged real, at least',
      ({ profile }) => cutOffRule(isFiltered(profile) ? profile.minPositiveShare : 0),
    ],
    ['Retweets, at most', ({ profile }) => formatPercent(profile.maxRetweetShare)],
    ['Alerts', ({ alerts }) => formatNumber(alerts)],
    ['Events', ({ events }) => formatNumber(events)],
    [
      `Main event notified (${zone})`,
      ({ firstNotification: time }) => (time === null ? 'none' : formatTime(time, zone, 'second')),
    ],
    ...measures.map(({ title, of }): (typeof rows)[number] => [
      title,
      (run) => of(run.performance),
    ]),
  ];
  return rows.map(([title, cell]) => [title, ...columns.map(cell)]);
}

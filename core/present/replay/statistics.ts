import { countOf, formatNumber, formatPercent, formatTime } from '../format.ts';
import type { Alert } from './alert.ts';
import { alertStrength } from './wording.ts';

/** Past this, the chance says more about the model than about the world. */
const LARGEST_SURPRISE_SHOWN = 12;

function chance(surprise: number): string {
  if (surprise > LARGEST_SURPRISE_SHOWN) return 'under 1 in a trillion';
  return `1 in ${formatNumber(Number((10 ** surprise).toPrecision(2)))}`;
}

export function subjectOf({ level, terms, time }: Alert, zone: string): string {
  return `${level.toUpperCase()} alert for “${terms[0]}” at ${formatTime(time, zone, 'second')} (${zone})`;
}

/** The summary statistics of a notification, each with its name. */
export function statisticsOf(alert: Alert): [string, string][] {
  const { terms, kind, posts, retweetShare, positiveShare, spreadKm, surprise } = alert;
  const lines: [string, string | false][] = [
    ['Burst', alertStrength(alert)],
    ['What rose', kind === 'share' ? "the term's share of all posts" : 'the number of its posts'],
    ['By chance', chance(surprise)],
    ['Posts', `${countOf(posts, 'post')}, ${formatPercent(retweetShare)} retweets`],
    [
      'Real reports',
      positiveShare !== null && `${formatPercent(positiveShare)} of the event's recent texts`,
    ],
    ['Geotags', spreadKm !== null && `half within ${formatNumber(spreadKm)} km of their middle`],
    ['Rising with it', terms.length > 1 && terms.slice(1).join(', ')],
  ];
  return lines.filter((line): line is [string, string] => line[1] !== false);
}

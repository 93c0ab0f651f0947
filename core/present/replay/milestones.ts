import type { LeadTimes } from '../../bursts/review/lead-times.ts';
import { formatTime } from '../format.ts';
import { postsQuery } from '../query.ts';
import type { Selection } from '../selection.ts';
import type { OfficialEntry } from './official.ts';
import { relativeTo } from './wording.ts';

/** A line of the table of lead times. */
export interface Milestone {
  name: string;
  time: number;
  when: string;
  /** Such as "12 min before the first official warning". */
  lead: string;
  posts?: Selection;
}

type Moment = Pick<OfficialEntry, 'time' | 'noLaterThan'>;

/** An official time that is only an upper bound makes the lead a bound too. */
export function leadOver(time: number, official: Moment): string {
  if (!official.noLaterThan) return relativeTo(time, official.time);
  if (time === official.time) return 'no earlier than';
  return `${time < official.time ? 'at most' : 'at least'} ${relativeTo(time, official.time)}`;
}

export function milestonesOf(times: LeadTimes, zone: string): Milestone[] {
  const { firstPost, firstAlert, firstWarning, impact } = times;
  const references = [
    { entry: impact, name: 'impact' },
    { entry: firstWarning, name: 'the first official warning' },
  ];
  const unofficial = (name: string, time: number, posts: Selection): Milestone => {
    const leads = references.flatMap(({ entry, name }) =>
      entry ? [`${leadOver(time, entry)} ${name}`] : [],
    );
    return { name, time, when: formatTime(time, zone, 'second'), lead: leads.join('; '), posts };
  };
  const official = (name: string, entry: OfficialEntry): Milestone => {
    const bound = entry.noLaterThan ? 'no later than ' : '';
    const isMeasurable = impact && entry !== impact && !entry.noLaterThan;
    return {
      name,
      time: entry.time,
      when: bound + formatTime(entry.time, zone, 'second'),
      lead: isMeasurable ? `${leadOver(entry.time, impact)} impact` : '',
      posts: entry.post === null ? undefined : { query: postsQuery([entry.post]) },
    };
  };
  const alertName = firstAlert.time === null ? 'First alert (never notified)' : 'First alert sent';
  return [
    firstPost &&
      unofficial('First post of the event', firstPost.time, { query: postsQuery([firstPost.seq]) }),
    unofficial(alertName, firstAlert.time ?? firstAlert.earliest, firstAlert.posts),
    firstWarning && official('First official warning', firstWarning),
    impact && official('Impact', impact),
  ]
    .filter((milestone) => milestone !== null)
    .sort((a, b) => a.time - b.time);
}

/** How far the time of the first alert depends on the rules. */
export function alertRange({ firstAlert: { earliest, latest } }: LeadTimes, zone: string): string {
  const at = (time: number): string => `at ${formatTime(time, zone, 'second')}`;
  const strict = latest === null ? 'stricter ones not at all' : `stricter ones ${at(latest)}`;
  return `The loosest rules would have alerted ${at(earliest)}, and ${strict} (${zone}).`;
}

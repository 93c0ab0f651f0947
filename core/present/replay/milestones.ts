import { formatTime } from '../format.ts';
import { postsQuery } from '../query.ts';
import type { Selection } from '../selection.ts';
import type { Alert } from './alert.ts';
import type { OfficialEntry } from './official.ts';
import { relativeTo } from './wording.ts';

/** The earliest of some posts, and how many they are. */
export interface Earliest {
  seq: number;
  time: number;
  count: number;
  posts: Selection;
}

/** When one event could have been known, beside the official timeline. */
export interface LeadTimes {
  event: { id: number; terms: string[]; notification: Alert | null };
  /** The posts before the event that the classifier takes for real reports. */
  earlierReports: Earliest | null;
  /** The event's own posts or, with a classifier, its real reports. */
  firstPost: Earliest | null;
  /** When it would have been notified. The range runs from looser rules to stricter ones. */
  firstAlert: { time: number | null; earliest: number; latest: number | null; posts: Selection };
  /** A query for the posts on the event's subject. */
  watched: string;
  firstWarning: OfficialEntry | null;
  impact: OfficialEntry | null;
}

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
  const post = (name: string, first: Earliest | null): Milestone | null =>
    first && unofficial(name, first.time, { query: postsQuery([first.seq]) });
  const alertName =
    firstAlert.time === null ? 'First alert (never notified)' : 'First notification';
  return [
    post('First report in this archive', times.earlierReports),
    post('First post of the surge', firstPost),
    unofficial(alertName, firstAlert.time ?? firstAlert.earliest, firstAlert.posts),
    firstWarning && official('First official warning', firstWarning),
    impact && official('Impact', impact),
  ]
    .filter((milestone) => milestone !== null)
    .sort((a, b) => a.time - b.time);
}

/** How far the time of the first alert depends on the rules. */
export function alertRange(
  times: LeadTimes,
  zone: string,
  precision: 'minute' | 'second' = 'second',
): string {
  const { earliest, latest } = times.firstAlert;
  const at = (time: number): string => `on ${formatTime(time, zone, precision)}`;
  const strict = latest === null ? 'not have notified at all' : `have notified ${at(latest)}`;
  return `A more sensitive setting would have notified ${at(earliest)} (${zone}); a more cautious one would ${strict}.`;
}

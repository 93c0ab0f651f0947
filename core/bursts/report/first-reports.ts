import type { Case } from '../../case/case.ts';
import { countOf, formatDuration, formatTime, MINUTE } from '../../present/format.ts';
import type { Alert } from '../../present/replay/alert.ts';
import {
  alertRange,
  type Earliest,
  leadOver,
  type LeadTimes,
  milestonesOf,
} from '../../present/replay/milestones.ts';
import type { Block, Section } from '../../report/section.ts';
import { firstReports, leadTimesOf, STRICTER_RULES } from '../review/lead-times.ts';
import { closeUp } from './close-up.ts';
import { type Reviewed, timeIn } from './reviewed.ts';

/** When the alert follows the first post this closely, seconds matter. */
const QUICK = 10 * MINUTE;

const HEADING = { id: 'first-reports', title: 'First reports' };

function quoteOf({ seq }: Earliest): Block {
  const note = 'The first post in this archive that the model takes for a real report';
  return { kind: 'quote', post: seq, note };
}

function leadsOf(time: number, { impact, firstWarning }: LeadTimes): string[] {
  return [
    impact && `${leadOver(time, impact)} impact`,
    firstWarning && `${leadOver(time, firstWarning)} the first official warning`,
  ].filter((lead) => lead !== null);
}

function alertSentence(
  { zone }: Reviewed,
  times: LeadTimes,
  alert: Alert,
  isFirst: boolean,
): string {
  const { time, posts, terms } = alert;
  const opening = times.firstPost?.time ?? -Infinity;
  const leads = leadsOf(time, times);
  const ending = `after ${countOf(posts, 'post')} with “${terms[0]}”.${leads.length > 0 ? ` That is ${leads.join(' and ')}.` : ''}`;
  if (opening < time && time - opening < QUICK) {
    return `In this archive the main surge began on ${formatTime(opening, zone, 'second')} (${zone}), and a notification would have gone out ${formatDuration(time - opening)} later, ${ending}`;
  }
  const which = isFirst ? 'the first notification' : 'the notification for the main surge of posts';
  return `In this archive ${which} would have gone out on ${timeIn(zone, time)}, ${ending}`;
}

function leadTable(times: LeadTimes, zone: string): Block {
  const rows = milestonesOf(times, zone).map(({ name, when, lead, posts }) => ({
    cells: [name, when, lead],
    cite: posts,
  }));
  return {
    kind: 'table',
    title: 'Lead times',
    columns: ['Moment', `Time (${zone})`, 'Lead'],
    rows,
  };
}

/** With no notification there is still a first report. */
async function withoutAlert(theCase: Case, { run, zone, stale }: Reviewed): Promise<Section[]> {
  const first = await firstReports(theCase, run);
  if (!first) return [];
  const text = `By the model’s estimate, reports of the ${run.profile.name} begin in this archive on ${timeIn(zone, first.time)}.`;
  const findings = [{ text, cite: { posts: [first.seq] } }];
  return [{ ...HEADING, findings, blocks: [quoteOf(first)], methods: [], limits: [], stale }];
}

/** When the main event could have been known, beside the official timeline. */
export async function firstReportsSection(theCase: Case, reviewed: Reviewed): Promise<Section[]> {
  const { run, events, zone, stale } = reviewed;
  const times = await leadTimesOf(theCase, run);
  const alert = times?.event.notification;
  if (!times || !alert) return withoutAlert(theCase, reviewed);
  const { firstPost, firstAlert, firstWarning, earlierReports } = times;
  const earlier = events.filter(
    ({ notification }) => notification && notification.time < alert.time,
  ).length;
  const hasLead = leadsOf(alert.time, times).length > 0;
  let text = alertSentence(reviewed, times, alert, earlier === 0);
  const blocks = await closeUp(theCase, times, alert.time);
  if (earlierReports) {
    const raised =
      earlier === 0
        ? 'never in a burst strong enough to notify'
        : `with ${countOf(earlier, 'notification')}`;
    text += ` Before that surge the model finds ${countOf(earlierReports.count, 'report')}, from ${formatTime(earlierReports.time, zone)}, ${raised}.`;
    blocks.push(quoteOf(earlierReports));
  }
  if (firstPost)
    blocks.push({
      kind: 'quote',
      post: firstPost.seq,
      note: 'The first post of the surge that led to the notification',
    });
  if (hasLead) blocks.push(leadTable(times, zone));
  const precision =
    (firstAlert.latest ?? Infinity) - firstAlert.earliest < QUICK ? 'second' : 'minute';
  blocks.push({ kind: 'text', text: alertRange(times, zone, precision), cite: firstAlert.posts });
  return [
    {
      ...HEADING,
      ...(firstWarning && { title: 'First reports against official warnings' }),
      findings: [{ text, cite: firstAlert.posts }],
      blocks,
      methods: [
        `The range of the notification runs from the event's first green alert, unfiltered, to the first under stricter rules: ${STRICTER_RULES}.`,
      ],
      limits: hasLead
        ? []
        : ['No official warning or time of impact was entered, so no lead time is measured.'],
      stale,
    },
  ];
}

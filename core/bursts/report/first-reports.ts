import type { Reader } from '../../case/sql.ts';
import { countOf, formatTime } from '../../present/format.ts';
import { alertRange, leadOver, milestonesOf } from '../../present/replay/milestones.ts';
import type { Block, Section, Statement } from '../../report/section.ts';
import { type LeadTimes, leadTimesOf, STRICTER_RULES } from '../review/lead-times.ts';
import { type Reviewed, timeIn } from './reviewed.ts';

/** Fewer earlier reports than this may well be the classifier's mistakes. */
const LEAST_EARLIER_REPORTS = 10;

function leadsOf(time: number, { impact, firstWarning }: LeadTimes): string[] {
  return [
    impact && `${leadOver(time, impact)} impact`,
    firstWarning && `${leadOver(time, firstWarning)} the first official warning`,
  ].filter((lead) => lead !== null);
}

/** When the main event could have been known, beside the official timeline. */
export async function firstReportsSection(reader: Reader, reviewed: Reviewed): Promise<Section[]> {
  const { run, events, zone, stale } = reviewed;
  const times = await leadTimesOf(reader, run);
  if (!times?.event.notification) return [];
  const { firstPost, firstAlert, firstWarning, earlierReports } = times;
  const { time, terms, posts } = times.event.notification;
  const leads = leadsOf(time, times);
  const earlier = events.filter(({ notification }) => notification && notification.time < time);
  const which = earlier.length === 0 ? 'the first alert' : 'the alert for the main surge of posts';
  const lead = leads.length > 0 ? `, ${leads.join(' and ')}` : '';
  const findings: Statement[] = [
    {
      text: `In this archive ${which} would have gone out on ${timeIn(zone, time)}, after ${countOf(posts, 'post')} with the word ${terms[0]}${lead}.`,
      cite: firstAlert.posts,
    },
  ];
  const blocks: Block[] = [];
  if (earlierReports && earlierReports.count >= LEAST_EARLIER_REPORTS) {
    const raised =
      earlier.length === 0
        ? 'too thinly spread to alert'
        : `with ${countOf(earlier.length, 'earlier notification')}`;
    findings[0].text += ` Reports begin earlier, on ${formatTime(earlierReports.time, zone, 'day')} (${countOf(earlierReports.count, 'post')} by the model’s estimate), ${raised}.`;
    blocks.push({
      kind: 'quote',
      post: earlierReports.seq,
      note: 'The first post in this archive that the model takes for a real report',
    });
  }
  if (firstPost) {
    blocks.push({
      kind: 'quote',
      post: firstPost.seq,
      note: 'The first post of the surge that raised the alert',
    });
  }
  if (leads.length > 0) {
    blocks.push({
      kind: 'table',
      title: 'Lead times',
      columns: ['Moment', `Time (${zone})`, 'Lead'],
      rows: milestonesOf(times, zone).map(({ name, when, lead, posts }) => ({
        cells: [name, when, lead],
        cite: posts,
      })),
    });
  }
  blocks.push({ kind: 'text', text: alertRange(times, zone, 'minute'), cite: firstAlert.posts });
  return [
    {
      id: 'first-reports',
      title: firstWarning ? 'First reports against official warnings' : 'First reports',
      findings,
      blocks,
      methods: [
        `The range of the first alert runs from the event's first green alert, unfiltered, to the first under stricter rules: ${STRICTER_RULES}.`,
      ],
      limits: lead
        ? []
        : ['No official warning or time of impact was entered, so no lead time is measured.'],
      stale,
    },
  ];
}

import type { Reader } from '../../case/sql.ts';
import { countOf } from '../../present/format.ts';
import { alertRange, leadOver, milestonesOf } from '../../present/replay/milestones.ts';
import type { Block, Section } from '../../report/section.ts';
import { leadTimesOf, mainEvent, STRICTER_RULES } from '../review/lead-times.ts';
import { type Reviewed, timeIn } from './citing.ts';

/** When the main event could have been known, beside the official timeline. */
export async function firstReportsSection(reader: Reader, reviewed: Reviewed): Promise<Section[]> {
  const { run, events, zone, stale } = reviewed;
  const event = mainEvent(events);
  if (!event?.notification) return [];
  const times = await leadTimesOf(reader, run, event);
  const { firstPost, firstAlert, firstWarning, impact } = times;
  const { time, terms, posts } = event.notification;
  const leads = [
    impact && `${leadOver(time, impact)} impact`,
    firstWarning && `${leadOver(time, firstWarning)} the first official warning`,
  ].filter((lead) => lead !== null);
  const which = event.incident === null ? 'the first alert' : 'the alert for the largest incident';
  const lead = leads.length > 0 ? `, ${leads.join(' and ')}` : '';
  const text = `In this archive ${which} would have gone out on ${timeIn(zone, time)}, after ${countOf(posts, 'post')} with “${terms[0]}”${lead}.`;
  const blocks: Block[] = [
    {
      kind: 'table',
      title: 'Lead times',
      columns: ['Moment', `Time (${zone})`, ...(lead ? ['Lead'] : [])],
      rows: milestonesOf(times, zone).map((row) => ({
        cells: [row.name, row.when, ...(lead ? [row.lead] : [])],
        cite: row.posts,
      })),
    },
    { kind: 'text', text: alertRange(times, zone), cite: firstAlert.posts },
  ];
  if (firstPost) {
    blocks.push({
      kind: 'quote',
      post: firstPost.seq,
      note: 'The first post of the event in this archive',
    });
  }
  return [
    {
      id: 'first-reports',
      title: firstWarning ? 'First reports against official warnings' : 'First reports',
      findings: [{ text, cite: firstAlert.posts }],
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

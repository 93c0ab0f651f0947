import { type Reader, sql } from '../../case/sql.ts';
import { countOf, formatNumber, formatTime, HOUR, timesOf } from '../../present/format.ts';
import { cutOffRule, MEASURES } from '../../present/replay/policy.ts';
import { eventName } from '../../present/replay/wording.ts';
import type { Block, Section } from '../../report/section.ts';
import { dailyCounts } from '../review/daily.ts';
import { countEventPosts } from '../review/event-posts.ts';
import { largestFirst } from '../review/events.ts';
import { performanceOf, policyTable } from '../review/policy.ts';
import { eventPosts, watchedQuery } from '../review/selections.ts';
import { methodsOf } from './methods.ts';
import type { Reviewed } from './reviewed.ts';

const ROWS_A_TABLE = 10;
/** With no more posts than this in its busiest hour, silence says little about the rules. */
const THIN_HOUR = 30;
const MEASURES_REPORTED = ['Notifications', 'Precision', 'Recall', 'Delay'];

function busiestHour(reader: Reader): Promise<number> {
  return reader.value<number>(sql`
    SELECT coalesce(max(posts), 0) FROM (
      SELECT count(*) AS posts FROM posts WHERE time IS NOT NULL AND NOT date_only
      GROUP BY floor(time / ${HOUR}))`);
}

async function headline(reader: Reader, { run, events }: Reviewed): Promise<string> {
  const { notifications, truePositives, falsePositives, falseNegatives, unmarked } = performanceOf(
    events,
    run.profile,
  );
  const system = `An alert system that watched for ${run.profile.name} posts`;
  const silent = events.length - notifications;
  const quiet = `${countOf(silent, notifications > 0 ? 'other event' : 'event')} raised alerts but fell short of its rules`;
  if (notifications === 0) {
    const most = await busiestHour(reader);
    if (most <= THIN_HOUR) {
      return `This archive is too thin to test alerting, with at most ${countOf(most, 'post')} an hour: no notification would have been sent.`;
    }
    return `${system} would not have notified anyone from this archive: ${silent > 0 ? quiet : 'they never rose above their usual level'}.`;
  }
  const sent = `${system} would have notified a duty officer ${timesOf(notifications)}`;
  if (events.every(({ verdict }) => verdict === null)) {
    const filtered = events.filter((event) => !event.notification && event.heldBy === 'classifier');
    const why =
      filtered.length > 0
        ? `, ${formatNumber(filtered.length)} of them because the posts seemed to use its words in other senses`
        : '';
    return silent > 0 ? `${sent}; ${quiet}${why}.` : `${sent}.`;
  }
  const open = unmarked > 0 ? `, ${unmarked} not yet judged` : '';
  const tally = `${sent} (${truePositives} real, ${falsePositives} false${open})`;
  const unjudged = events.filter(({ notification, verdict }) => !notification && !verdict).length;
  if (unjudged === 0) return `${tally} and missed ${countOf(falseNegatives, 'real event')}.`;
  return `${tally}. Of the ${countOf(silent, 'event')} that it kept quiet about, ${formatNumber(falseNegatives)} proved real, with ${formatNumber(unjudged)} not yet judged.`;
}

async function notificationTable(
  reader: Reader,
  { run, events, zone }: Reviewed,
): Promise<Block[]> {
  const notified = events.filter(({ notification }) => notification);
  if (notified.length === 0) return [];
  const shown = largestFirst(notified)
    .slice(0, ROWS_A_TABLE)
    .sort((a, b) => a.id - b.id);
  const posts = await countEventPosts(reader, run, shown);
  const isJudged = shown.some(({ verdict }) => verdict);
  const rows = shown.map((event, index) => ({
    cells: [
      formatTime(event.notification?.time ?? event.start, zone),
      eventName(event),
      event.level,
      formatNumber(posts[index]),
      ...(isJudged ? [event.verdict ?? 'not judged'] : []),
    ],
    cite: eventPosts(run, event),
  }));
  const isAll = shown.length === notified.length;
  return [
    {
      kind: 'table',
      title: isAll
        ? 'Notifications'
        : `The largest ${shown.length} of ${notified.length} notifications`,
      columns: [
        `Notified (${zone})`,
        'Words',
        'Highest level',
        'Posts',
        ...(isJudged ? ['Verdict'] : []),
      ],
      rows,
    },
  ];
}

function cutOffTable({ run, events }: Reviewed): Block[] {
  const rows = policyTable(events, run.profile).filter(({ level }) => level === run.profile.level);
  if (rows.length < 2 || rows[0].recall === null) return [];
  const measures = MEASURES.filter(({ title }) => MEASURES_REPORTED.includes(title));
  return [
    {
      kind: 'table',
      title: 'What other cut-offs would have given, on the events that the analyst judged',
      columns: ['Least share of real reports', ...measures.map(({ title }) => title)],
      rows: rows.map((row) => ({
        cells: [
          cutOffRule(row.minPositiveShare) + (row.current ? ' (in force)' : ''),
          ...measures.map(({ of }) => of(row)),
        ],
        cite: { query: watchedQuery(run) },
      })),
    },
  ];
}

function limitsOf({ events }: Reviewed): string[] {
  const unjudged = events.filter(({ notification, verdict }) => notification && !verdict).length;
  return [
    'An alert marks a rise within this archive. A sample alerts later than the full stream would, and an archive that begins when its subject is already common may not alert at all.',
    ...(unjudged > 0
      ? [
          `${countOf(unjudged, 'notification')} of the replay had no verdict of real or false from the analyst.`,
        ]
      : []),
  ];
}

/** How an alert system with the hazard's profile would have done. */
export async function alertsSection(reader: Reader, reviewed: Reviewed): Promise<Section> {
  const { run, zone, stale } = reviewed;
  const cite = { query: watchedQuery(run) };
  const daily = await dailyCounts(reader, run, zone);
  const blocks = [...(await notificationTable(reader, reviewed)), ...cutOffTable(reviewed)];
  if (blocks.length > 0 && daily.series.some(({ x }) => x.length > 1)) {
    blocks.push({ kind: 'chart', chart: { ...daily, title: `${daily.y.title}, by day` }, cite });
  }
  return {
    id: 'alerts',
    title: 'Alert performance',
    findings: [{ text: await headline(reader, reviewed), cite }],
    blocks,
    methods: methodsOf(run),
    limits: limitsOf(reviewed),
    stale,
  };
}

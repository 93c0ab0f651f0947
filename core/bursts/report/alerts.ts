import type { Reader } from '../../case/sql.ts';
import { countOf, formatTime } from '../../present/format.ts';
import { cutOffRule, MEASURES } from '../../present/replay/policy.ts';
import { outcomeWords } from '../../present/replay/wording.ts';
import type { Block, Section } from '../../report/section.ts';
import { alertTimeline } from '../review/charts.ts';
import { dailyCounts } from '../review/daily.ts';
import { largestFirst } from '../review/events.ts';
import { performanceOf, policyTable } from '../review/policy.ts';
import { eventPosts, watchedQuery } from '../review/selections.ts';
import { quotedName, type Reviewed, ROWS_A_TABLE } from './citing.ts';
import { methodsOf } from './methods.ts';

const MEASURES_REPORTED = ['Notifications', 'Precision', 'Recall', 'Delay'];

function headline({ run, events }: Reviewed): string {
  const { notifications, truePositives, falsePositives, falseNegatives, unmarked } = performanceOf(
    events,
    run.profile,
  );
  const system = `An alert system with the ${run.profile.name} profile`;
  if (events.length === 0) return `${system} would have raised no alert on this archive.`;
  const sent = notifications === 0 ? 'no notification' : countOf(notifications, 'notification');
  const outcome = `${system} would have sent ${sent}, from ${countOf(run.alerts.length, 'alert')} in ${countOf(events.length, 'burst')} of posts`;
  if (events.every(({ verdict }) => verdict === null)) return `${outcome}.`;
  const open = unmarked > 0 ? ` and ${unmarked} not yet judged` : '';
  return `${outcome}: ${truePositives} real, ${falsePositives} false${open}, with ${countOf(falseNegatives, 'real event')} missed.`;
}

function eventTable({ run, events, zone }: Reviewed): Block {
  const notified = events.filter(({ notification }) => notification);
  const pool = notified.length > 0 ? notified : events;
  const shown = largestFirst(pool)
    .slice(0, ROWS_A_TABLE)
    .sort((a, b) => a.id - b.id);
  const title = notified.length > 0 ? 'notifications' : 'bursts';
  const isJudged = shown.some(({ verdict }) => verdict);
  return {
    kind: 'table',
    title:
      shown.length < pool.length
        ? `The largest ${shown.length} of ${pool.length} ${title}`
        : `The ${title}`,
    columns: [
      `First alert (${zone})`,
      'Words',
      'Highest level',
      'Outcome',
      ...(isJudged ? ['Verdict'] : []),
    ],
    rows: shown.map((event) => ({
      cells: [
        formatTime(event.start, zone),
        quotedName(event),
        event.level,
        outcomeWords(event, zone),
        ...(isJudged ? [event.verdict ?? 'not judged'] : []),
      ],
      cite: eventPosts(run, event),
    })),
  };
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
  const { run, events, official, zone, stale } = reviewed;
  const cite = { query: watchedQuery(run) };
  const daily = await dailyCounts(reader, run, zone);
  const blocks: Block[] = [];
  if (events.length > 0) {
    blocks.push({ kind: 'chart', chart: alertTimeline(run, events, official), cite });
    blocks.push(eventTable(reviewed), ...cutOffTable(reviewed));
  }
  if (daily.series.some(({ x }) => x.length > 1))
    blocks.push({ kind: 'chart', chart: daily, cite });
  return {
    id: 'alerts',
    title: 'Alert performance',
    findings: [{ text: headline(reviewed), cite }],
    blocks,
    methods: methodsOf(run),
    limits: limitsOf(reviewed),
    stale,
  };
}

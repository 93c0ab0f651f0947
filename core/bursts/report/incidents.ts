import { groups } from 'd3-array';
import type { Case } from '../../case/case.ts';
import { sql } from '../../case/sql.ts';
import { quietJob } from '../../jobs/job.ts';
import { periodsOverTime } from '../../periods/over-time.ts';
import type { ChartSpec } from '../../present/chart.ts';
import { countOf, formatDuration, formatNumber, formatTime } from '../../present/format.ts';
import { periodsChart } from '../../present/labels/periods.ts';
import { gapMarkers } from '../../present/questions/gaps.ts';
import { lasted } from '../../present/replay/wording.ts';
import { EVERYTHING } from '../../present/selection.ts';
import { collectionGaps } from '../../questions/gaps/gaps.ts';
import type { Block, Section, Statement } from '../../report/section.ts';
import { readTimeline, type Timeline } from '../../search/browse/timeline.ts';
import { countEventPosts, eventPostsSql } from '../review/event-posts.ts';
import { type AlertEvent, largestFirst } from '../review/events.ts';
import { nameEvents } from '../review/names.ts';
import { eventPosts } from '../review/selections.ts';
import type { JudgedEvent } from '../review/verdicts.ts';
import { methodsOf } from './methods.ts';
import { type Reviewed, timeIn } from './reviewed.ts';

const INCIDENTS_LISTED = 5;
/** A surge with less than this share of the largest one's posts is not worth a row. */
const LEAST_RELATIVE_SIZE = 0.01;

async function postsOverTime(
  theCase: Case,
  bars: Timeline,
  incidents: AlertEvent[],
): Promise<ChartSpec> {
  const { start, width, timed } = bars;
  const periods = await periodsOverTime(theCase, 'period');
  const x = timed.map((_, bar) => start + bar * width);
  return {
    title:
      incidents.length > 0
        ? 'Posts over time, with the largest surges numbered'
        : 'Posts over time',
    x: { title: 'Time', kind: 'time' },
    y: { title: `Posts per ${formatDuration(width)}` },
    series: [{ name: 'Posts', mark: 'bar', barWidth: width, x, y: timed }],
    markers: [
      ...gapMarkers(await collectionGaps(theCase)),
      ...((periods && periodsChart(periods).markers) ?? []),
      ...incidents.map((event, index) => ({
        label: `${index + 1}`,
        at: event.start,
        colour: 'red' as const,
      })),
    ],
  };
}

function peakOf({ start, width, timed }: Timeline, zone: string): Statement {
  const most = Math.max(...timed);
  const from = start + timed.indexOf(most) * width;
  return {
    text: `Posting peaked in the ${formatDuration(width)} from ${timeIn(zone, from)}, with ${countOf(most, 'post')}.`,
    cite: { query: '', from, to: from + width },
  };
}

/** The first of the incident's most repeated text. */
async function typicalPost(
  theCase: Case,
  { run }: Reviewed,
  incident: AlertEvent,
): Promise<Block[]> {
  const typical = await theCase.first<{ post: number }>(sql`
    SELECT first(seq ORDER BY retweet, time, seq) AS post FROM posts
    WHERE seq IN (SELECT seq FROM (${eventPostsSql(run, [incident])}))
    GROUP BY copy_key HAVING count(*) > 1 ORDER BY count(*) DESC, post LIMIT 1`);
  return typical
    ? [{ kind: 'quote', ...typical, note: 'The most repeated post of the largest surge' }]
    : [];
}

/** Each notified incident as one event, which runs to the end of its last flare-up. */
function wholeIncidents(events: JudgedEvent[]): AlertEvent[] {
  const standing = events.filter(({ verdict }) => verdict !== 'false');
  return groups(standing, ({ incident }) => incident).flatMap(([, parts]) => {
    const opening = parts.find(({ notification }) => notification);
    return opening ? { ...opening, end: parts[parts.length - 1].end } : [];
  });
}

/** What people suddenly talked about, from a replay of every word. */
export async function incidentsSection(theCase: Case, reviewed: Reviewed): Promise<Section> {
  const { run, events, zone, stale } = reviewed;
  const incidents = largestFirst(wholeIncidents(events))
    .slice(0, INCIDENTS_LISTED)
    .filter(({ size }, _, [largest]) => size >= LEAST_RELATIVE_SIZE * largest.size);
  const bars = await readTimeline(theCase, EVERYTHING, quietJob().signal);
  const section: Section = {
    id: 'timeline',
    title: 'Timeline and incidents',
    findings: [peakOf(bars, zone)],
    blocks: [
      { kind: 'chart', chart: await postsOverTime(theCase, bars, incidents), cite: EVERYTHING },
    ],
    methods: methodsOf(run),
    limits: [],
    stale,
  };
  if (incidents.length === 0) return section;
  const [largest] = incidents;
  const posts = await countEventPosts(theCase, run, incidents);
  const names = await nameEvents(theCase, run, incidents);
  section.findings.unshift({
    text: `The largest surge that a watch on every word would have caught began on ${timeIn(zone, largest.start)}, with ${countOf(posts[0], 'post')} about “${names[0]}”.`,
    cite: eventPosts(run, largest),
  });
  const rows = incidents.map((event, index) => ({
    cells: [
      index + 1,
      names[index],
      formatTime(event.start, zone),
      lasted(event),
      formatNumber(posts[index]),
    ],
    cite: eventPosts(run, event),
  }));
  const columns = ['Rank', 'Words', `From (${zone})`, 'Lasted', 'Posts'];
  section.blocks.push({ kind: 'table', title: 'The largest surges', columns, rows });
  section.blocks.push(...(await typicalPost(theCase, reviewed, largest)));
  section.limits.push(
    'A surge of related words may be a news story, a rumour or a joke, and one real event may surge more than once.',
  );
  return section;
}

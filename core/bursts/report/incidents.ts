import type { Case } from '../../case/case.ts';
import { quietJob } from '../../jobs/job.ts';
import type { ChartSpec } from '../../present/chart.ts';
import { formatDuration, formatNumber, formatTime } from '../../present/format.ts';
import { gapMarkers } from '../../present/questions/gaps.ts';
import { EVERYTHING } from '../../present/selection.ts';
import { collectionGaps } from '../../questions/gaps/gaps.ts';
import type { Section } from '../../report/section.ts';
import { readTimeline } from '../../search/browse/timeline.ts';
import { type AlertEvent, largestFirst } from '../review/events.ts';
import { eventPosts } from '../review/selections.ts';
import { quotedName, type Reviewed, ROWS_A_TABLE, timeIn } from './citing.ts';
import { methodsOf } from './methods.ts';

const INCIDENTS_MARKED = 5;

async function postsOverTime(theCase: Case, incidents: AlertEvent[]): Promise<ChartSpec> {
  const { start, width, timed } = await readTimeline(theCase, EVERYTHING, quietJob().signal);
  const marked = incidents.slice(0, INCIDENTS_MARKED);
  return {
    title: 'Posts over time, with the largest incidents by their rank',
    x: { title: 'Time', kind: 'time' },
    y: { title: `Posts per ${formatDuration(width)}` },
    series: [
      {
        name: 'Posts',
        mark: 'bar',
        barWidth: width,
        x: timed.map((_, bar) => start + bar * width),
        y: timed,
      },
    ],
    markers: [
      ...gapMarkers(await collectionGaps(theCase)),
      ...marked.map((event, index) => ({
        label: `${index + 1}`,
        at: event.start,
        colour: 'red' as const,
      })),
    ],
  };
}

/** What people suddenly talked about, from a replay of every word. */
export async function incidentsSection(theCase: Case, reviewed: Reviewed): Promise<Section> {
  const { run, events, zone, stale } = reviewed;
  const standing = events.filter(
    ({ notification, verdict }) => notification && verdict !== 'false',
  );
  const incidents = largestFirst(standing).slice(0, ROWS_A_TABLE);
  const section: Section = {
    id: 'timeline',
    title: 'Timeline and incidents',
    findings: [],
    blocks: [{ kind: 'chart', chart: await postsOverTime(theCase, incidents), cite: EVERYTHING }],
    methods: methodsOf(run),
    limits: [],
    stale,
  };
  if (incidents.length === 0) return section;
  const [largest] = incidents;
  section.findings.push({
    text: `The largest surge of posts in this archive was about ${quotedName(largest)}, from ${timeIn(zone, largest.start)}.`,
    cite: eventPosts(run, largest),
  });
  section.blocks.push({
    kind: 'table',
    title: 'The largest incidents',
    columns: ['Rank', 'Words', `First alert (${zone})`, 'Lasted', 'Voices above the usual'],
    rows: incidents.map((event, index) => ({
      cells: [
        index + 1,
        quotedName(event),
        formatTime(event.start, zone),
        event.end > event.start ? formatDuration(event.end - event.start) : 'one alert',
        `about ${formatNumber(Number(event.excess.toPrecision(2)))}`,
      ],
      cite: eventPosts(run, event),
    })),
  });
  section.limits.push(
    'An incident is a surge of related words. It may be a news story, a rumour or a joke, and one real event may surge more than once.',
  );
  return section;
}

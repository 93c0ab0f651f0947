import { cached } from '../../case/cache.ts';
import type { Case } from '../../case/case.ts';
import { displayZone } from '../../case/settings.ts';
import { sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import { quietJob } from '../../jobs/job.ts';
import type { ChartSpec } from '../../present/chart.ts';
import { countOf, formatDuration } from '../../present/format.ts';
import { formatPostTime } from '../../present/post-time.ts';
import type { Selection } from '../../present/selection.ts';
import { readTimeline } from '../../search/browse/timeline.ts';
import { countPosts, selectionSql } from '../../search/selection.ts';
import { listPins, type Pin, sectionOfPin } from '../analyst/pins.ts';
import type { Block, Section } from '../section.ts';

const QUOTES_OF_A_SEARCH = 3;

async function overTime(theCase: Case, cite: Selection): Promise<Block[]> {
  const { start, width, timed, dateOnly } = await readTimeline(theCase, cite, quietJob().signal);
  const y = timed.map((posts, bar) => posts + dateOnly[bar]);
  if (y.filter((posts) => posts > 0).length < 2) return [];
  const x = y.map((_, bar) => start + bar * width);
  const posts = x.map((from) => ({ query: cite.query, from, to: from + width }));
  const chart: ChartSpec = {
    title: 'When these posts were written',
    x: { title: 'Time', kind: 'time' },
    y: { title: `Posts per ${formatDuration(width)}` },
    series: [{ name: 'Posts', mark: 'bar', x, y, barWidth: width, posts }],
  };
  return [{ kind: 'chart', chart, cite }];
}

async function searchBlocks(theCase: Case, cite: Selection): Promise<Block[]> {
  const posts = await countPosts(theCase, cite);
  const earliest = await theCase.all<{ seq: number; time: number | null; dateOnly: boolean }>(sql`
    SELECT seq, time, date_only AS dateOnly FROM posts WHERE ${await selectionSql(theCase, cite)}
    QUALIFY row_number() OVER (PARTITION BY copy_key ORDER BY time, seq) = 1
    ORDER BY time, seq LIMIT ${QUOTES_OF_A_SEARCH}`);
  let text = `This search finds ${countOf(posts, 'post')}.`;
  if (earliest.length > 0 && earliest[0].time !== null) {
    const when = formatPostTime(earliest[0], await displayZone(theCase));
    text += ` The first in this archive is from ${when}.`;
  }
  return [
    { kind: 'text', text, cite },
    ...(await overTime(theCase, cite)),
    ...earliest.map(({ seq }): Block => ({ kind: 'quote', post: seq })),
  ];
}

async function pinSection(theCase: Case, pin: Pin): Promise<Section> {
  const { id, title, chart, selection, stale } = pin;
  const section = { id: sectionOfPin(id), title, findings: [], methods: [], limits: [], stale };
  if (chart) return { ...section, blocks: [{ kind: 'chart', chart, cite: selection }] };
  try {
    return { ...section, blocks: await searchBlocks(theCase, selection) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const text = `This search can no longer be run. ${error.message}`;
    return { ...section, blocks: [{ kind: 'text', text }] };
  }
}

async function starredSection(theCase: Case): Promise<Section[]> {
  const starred = await theCase.all<{ seq: number; note: string }>(
    sql`SELECT seq, note FROM post_notes JOIN posts USING (seq) WHERE starred ORDER BY time, seq`,
  );
  if (starred.length === 0) return [];
  const blocks = starred.map(({ seq, note }): Block => ({ kind: 'quote', post: seq, note }));
  const title = 'Posts picked out by the analyst';
  return [{ id: 'starred', title, findings: [], blocks, methods: [], limits: [] }];
}

async function starredAndPinned(theCase: Case): Promise<Section[]> {
  const pins = await listPins(theCase);
  return [
    ...(await starredSection(theCase)),
    ...(await Promise.all(pins.map((pin) => pinSection(theCase, pin)))),
  ];
}

/** The sections that come from the analyst's stars and pins. */
export const ownSections = cached('own sections', starredAndPinned, { except: ['edit section'] });

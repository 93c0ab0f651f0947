import type { Case } from '../../case/case.ts';
import { quietJob } from '../../jobs/job.ts';
import type { Marker } from '../../present/chart.ts';
import { formatDuration, HOUR, MINUTE } from '../../present/format.ts';
import type { LeadTimes } from '../../present/replay/milestones.ts';
import type { Block } from '../../report/section.ts';
import { readTimeline } from '../../search/browse/timeline.ts';

const BEFORE = 30 * MINUTE;
const AFTER = 2 * HOUR;
/** Fewer posts than this draw a row of single bars, which shows nothing. */
const LEAST_POSTS = 100;

/** The posts around a notification, minute by minute. */
export async function closeUp(theCase: Case, times: LeadTimes, notified: number): Promise<Block[]> {
  const { firstPost, watched } = times;
  const opening = firstPost?.time ?? notified;
  const cite = { query: watched, from: opening - BEFORE, to: notified + AFTER };
  const { start, width, timed } = await readTimeline(theCase, cite, quietJob().signal);
  if (timed.reduce((sum, posts) => sum + posts, 0) < LEAST_POSTS) return [];
  const markers: Marker[] = [{ label: 'Notified', at: notified, colour: 'red' }];
  if (opening < notified) markers.push({ label: 'First post', at: opening });
  const x = timed.map((_, bar) => start + bar * width);
  const chart = {
    title: 'The first hours',
    x: { title: 'Time', kind: 'time' as const },
    y: { title: `Posts on the subject per ${formatDuration(width)}` },
    series: [{ name: 'Posts', mark: 'bar' as const, barWidth: width, x, y: timed }],
    markers,
  };
  return [{ kind: 'chart', chart, cite }];
}

import { geoDistance } from 'd3-geo';
import { median } from 'simple-statistics';
import type { Alert } from '../../present/replay/alert.ts';
import { type Level, levelOf } from '../../present/replay/levels.ts';
import type { PostCorpus } from '../../text/corpus.ts';
import type { AnyCorpus } from '../../text/terms.ts';
import { ranksWithin, TICK } from '../detector/stream.ts';
import type { Timeline } from '../detector/timeline.ts';
import type { Spike } from '../detector/window-test.ts';

/** The posts of a replay. The optional columns are NaN where a post has no value. */
export interface ReplayPosts extends AnyCorpus<PostCorpus> {
  lat?: Float64Array;
  lon?: Float64Array;
  /** The classifier's probability that the post is a real report. */
  confidence?: Float32Array;
}

/** What a pass over the archive finds. */
export interface Findings {
  alerts: Alert[];
  /** The rows of each topic's posts. */
  rowsByTopic: Uint32Array[];
}

const EARTH_RADIUS_KM = 6371;
const LEAST_GEOTAGS = 3;

function spreadKm({ lat, lon }: ReplayPosts, rows: Uint32Array): number | null {
  if (!lat || !lon) return null;
  const located = Array.from(rows.filter((row) => !Number.isNaN(lat[row] + lon[row])));
  if (located.length < LEAST_GEOTAGS) return null;
  const [east, north] = [lon, lat].map((degrees) => median(located.map((row) => degrees[row])));
  const angles = located.map((row) => geoDistance([east, north], [lon[row], lat[row]]));
  return Math.round(EARTH_RADIUS_KM * median(angles));
}

function rounded(value: number): number {
  return Number(value.toPrecision(4));
}

/** A spike as an alert, with what the notification rules ask about its posts. */
export function alertOf(
  posts: ReplayPosts,
  timeline: Timeline,
  { spike, ranks }: { spike: Spike; ranks: Uint32Array },
  about: Pick<Alert, 'topic' | 'terms' | 'added' | 'positiveShare' | 'votes'>,
): Alert {
  const { start, tick, kind, voices } = spike;
  const rows = ranksWithin(ranks, timeline, start, tick).map((rank) => timeline.row[rank]);
  return {
    from: timeline.end[start] - TICK,
    time: timeline.end[tick],
    window: spike.window,
    clock: timeline.now[tick],
    ...about,
    level: levelOf(spike.surprise) as Level,
    surprise: rounded(spike.surprise),
    kind,
    voices,
    expected: rounded(spike.expected),
    posts: rows.length,
    retweetShare: rows.reduce((sum, row) => sum + posts.retweet[row], 0) / rows.length,
    spreadKm: spreadKm(posts, rows),
  };
}

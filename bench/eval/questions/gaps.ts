import { join } from 'node:path';
import { sum } from 'd3-array';
import { timeInId } from '../../../core/archive/ids.ts';
import { DAY, HOUR } from '../../../core/present/format.ts';
import type { Gap } from '../../../core/present/questions/gaps.ts';
import { findGaps } from '../../../core/questions/gaps/find.ts';
import { overlap } from '../../../core/questions/gaps/gap.ts';
import { findSilences } from '../../../core/questions/gaps/silence.ts';
import { pick, type Random, seededRandom } from '../../../core/random.ts';
import { corpusOf } from '../../../core/text/corpus.ts';
import { readCrisisLex, readTable } from '../datasets.ts';
import type { Row } from '../suite.ts';

interface Dated {
  time: number;
  text: string;
  label?: string;
}
type Stretch = Pick<Gap, 'start' | 'end'>;

const SEED = 1;
const TRIALS = 20;
const PLANTED_LENGTH = 4 * HOUR;
/** An outage is planted only where it removes this many posts. */
const LEAST_REMOVED = 60;
const STREAM_DAYS = 30;
const MEAN_RATES_AN_HOUR = [0.5, 2, 10, 50, 500];

function gapsIn(posts: Dated[]): Gap[] {
  const corpus = corpusOf(posts.map(({ text }) => text));
  const time = Float64Array.from(posts, (post) => post.time);
  const unused = new Uint32Array(posts.length);
  const sample = {
    ...corpus,
    time,
    seq: unused,
    voice: unused,
    retweet: new Uint8Array(posts.length),
  };
  return findGaps({ times: time.slice(), sample });
}

/** Found if a gap and the planted stretch each cover most of the other. */
function isFound(gaps: Gap[], planted: Stretch): boolean {
  return gaps.some(
    (gap) => overlap(gap, planted) > Math.max(gap.end - gap.start, PLANTED_LENGTH) / 2,
  );
}

/** Removes the posts that `isLost` from one stretch after another, and counts the stretches found. */
function plantOutages(posts: Dated[], isLost: (post: Dated) => boolean, random: Random): number {
  const times = posts.map(({ time }) => time).sort((a, b) => a - b);
  const starts = times.filter(
    (time) =>
      time > times[0] + PLANTED_LENGTH && time < times[times.length - 1] - 2 * PLANTED_LENGTH,
  );
  let found = 0;
  for (let planted = 0; planted < TRIALS;) {
    const start = pick(starts, random);
    const end = start + PLANTED_LENGTH;
    const kept = posts.filter((post) => post.time < start || post.time >= end || !isLost(post));
    if (posts.length - kept.length < LEAST_REMOVED) continue;
    planted++;
    if (isFound(gapsIn(kept), { start, end })) found++;
  }
  return found;
}

/** Poisson arrivals by thinning, with days 20 times as busy as nights and a burst every week. */
function streamWithoutGaps(meanRate: number, random: Random): Float64Array {
  const rateAt = (time: number): number =>
    (meanRate / HOUR) *
    (1 + 0.9 * Math.sin((2 * Math.PI * time) / DAY)) *
    (1 + 20 * Math.exp(-((time + 4 * DAY) % (7 * DAY)) / HOUR));
  const highest = (meanRate / HOUR) * 2 * 21;
  const times: number[] = [];
  for (let time = 0; time < STREAM_DAYS * DAY; time -= Math.log(1 - random()) / highest) {
    if (random() < rateAt(time) / highest) times.push(Math.round(time));
  }
  return Float64Array.from(times);
}

export function* gapRows(data: string): Generator<Row> {
  const random = seededRandom(SEED);
  const others = (set: 'T6' | 'T26'): Dated[][] =>
    readCrisisLex(data, set)
      .filter(({ name }) => !/sandy|bushfire/i.test(name))
      .map(({ posts }) =>
        posts.map(({ id, text, label }) => ({ time: timeInId(id) ?? NaN, text, label })),
      );
  const [mixed, sparse] = [others('T6'), others('T26')];
  const season = readTable(join(data, 'season', 'season.csv')).map((row) => ({
    time: Date.parse(row.created_at),
    text: row.text,
  }));

  const silences = sum(mixed, (posts) => plantOutages(posts, () => true, random));
  yield {
    test: 'Four other T6 events, 4 h removed',
    measure: `found of ${TRIALS * mixed.length}`,
    ours: silences,
  };
  const partial = sum(mixed, (posts) =>
    plantOutages(posts, ({ label }) => label === 'on-topic', random),
  );
  yield {
    test: 'The same, on-topic posts only removed',
    measure: `found of ${TRIALS * mixed.length}`,
    ours: partial,
  };

  const untouched = [...mixed, ...sparse].flatMap(gapsIn);
  for (const kind of ['silence', 'mix']) {
    const ours = untouched.filter((gap) => gap.kind === kind).length;
    yield {
      test: `${mixed.length + sparse.length} other CrisisLex files as they are`,
      measure: `gaps by ${kind}`,
      ours,
    };
  }
  yield { test: 'Season, which has no outage', measure: 'gaps', ours: gapsIn(season).length };
  yield {
    test: 'Five generated months with nights and bursts',
    measure: 'gaps',
    ours: sum(MEAN_RATES_AN_HOUR, (rate) => findSilences(streamWithoutGaps(rate, random)).length),
  };
}

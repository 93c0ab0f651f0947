import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sql } from '../../core/case/sql.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/present/format.ts';
import { explainGap } from '../../core/present/questions/gaps.ts';
import { exclude } from '../../core/questions/exclusions/exclusions.ts';
import { findGaps } from '../../core/questions/gaps/find.ts';
import { collectionGaps } from '../../core/questions/gaps/gaps.ts';
import {
  declaredOutages,
  declareOutage,
  dismissGap,
  gapRulings,
  withdrawGapRuling,
} from '../../core/questions/gaps/rulings.ts';
import { findSilences } from '../../core/questions/gaps/silence.ts';
import { pick, seededRandom } from '../../core/random.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { caseOf, START } from '../support/cases.ts';

const every = (step: number, from: number, count: number) =>
  Array.from({ length: count }, (_, index) => from + index * step);
const silences = (...runs: number[][]) => findSilences(Float64Array.from(runs.flat()));

/** Poisson arrivals at a rate an hour that may change, but never passes `highest`. */
function arrivals(
  seed: number,
  length: number,
  highest: number,
  rateAt: (time: number) => number = () => highest,
) {
  const random = seededRandom(seed);
  const times: number[] = [];
  for (let time = 0; time < length; time -= (HOUR * Math.log(1 - random())) / highest) {
    if (random() * highest < rateAt(time)) times.push(Math.round(time));
  }
  return times;
}

describe('silence', () => {
  const steady = every(7 * SECOND, 0, 200);
  const last = steady.at(-1)!;

  test('is a gap from 20 predicted posts on', () => {
    const resumed = (after: number) => every(7 * SECOND, last + after, 200);
    expect(silences(steady, resumed(19 * 7 * SECOND))).toEqual([]);
    expect(silences(steady, resumed(21 * 7 * SECOND))).toEqual([
      { start: last, end: last + 21 * 7 * SECOND, kind: 'silence', missing: 21 },
    ]);
  });

  test('is found when a single post follows it', () => {
    expect(silences(steady, [last + HOUR])).toHaveLength(1);
  });

  test('after a burst is only a return to the usual rate', () => {
    const sparse = (from: number) => every(HOUR + SECOND, from, 50);
    expect(silences(sparse(0), every(SECOND, 50 * HOUR, 300), sparse(51 * HOUR))).toEqual([]);
  });

  test('between times rounded to the hour is none, unless an hour is missing', () => {
    const hours = (...which: number[]) => which.flatMap((hour) => every(0, hour * HOUR, 150));
    expect(silences(hours(0, 1, 2, 3, 4))).toEqual([]);
    expect(silences(hours(0, 1, 2, 4, 5))).toMatchObject([{ start: 2 * HOUR, end: 4 * HOUR }]);
  });

  test('every night is no outage in a small archive, but one day of it is', () => {
    const day = (index: number) => every(11 * MINUTE, index * DAY, 80);
    expect(silences(...[0, 1, 2, 3, 4].map(day))).toEqual([]);
    expect(silences(...[0, 1, 2, 4, 5].map(day))).toMatchObject([{ end: 4 * DAY }]);
  });

  test('is never found in an unbroken random stream with a daily rhythm', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 60 }), (seed, rate) => {
        const rhythm = (time: number) => rate * (1 + 0.9 * Math.sin((2 * Math.PI * time) / DAY));
        expect(silences(arrivals(seed, 5 * DAY, 2 * rate, rhythm))).toEqual([]);
      }),
    );
  });
});

describe('a change of mix', () => {
  const isInside = (time: number) => time >= 10 * HOUR && time < 14 * HOUR;
  const chatter = 'coffee tram exam puppy guitar pizza rain shoes movie cousin beach novel'.split(
    ' ',
  );

  function mixGaps(keywordRate: (time: number) => number, otherRate: (time: number) => number) {
    const random = seededRandom(3);
    const posts = [
      ...arrivals(1, DAY, 100, keywordRate).map((time) => ({
        time,
        text: `cyclone ${pick(chatter, random)}`,
      })),
      ...arrivals(2, DAY, 2000, otherRate).map((time) => ({ time, text: pick(chatter, random) })),
    ];
    const time = Float64Array.from(posts, (post) => post.time);
    const sample = {
      ...corpusOf(posts.map(({ text }) => text)),
      time,
      seq: new Uint32Array(posts.length),
    };
    return findGaps({ times: time.slice(), sample: sample as never });
  }

  test('shows a keyword collector that stops while other posts go on', () => {
    const [gap, ...others] = mixGaps(
      (time) => (isInside(time) ? 0 : 100),
      () => 80,
    );
    expect(others).toEqual([]);
    expect(gap).toMatchObject({ kind: 'mix', words: ['cyclone'] });
    expect(Math.abs(gap.start - 10 * HOUR)).toBeLessThan(5 * MINUTE);
    expect(Math.abs(gap.end - 14 * HOUR)).toBeLessThan(5 * MINUTE);
  });

  test('is no outage when other posts only crowd the keyword out', () => {
    expect(
      mixGaps(
        () => 100,
        (time) => (isInside(time) ? 2000 : 80),
      ),
    ).toEqual([]);
  });

  test('is no outage when the subject fades and returns', () => {
    expect(
      mixGaps(
        (time) => 50 * (1 + Math.cos((2 * Math.PI * time) / DAY)),
        () => 80,
      ),
    ).toEqual([]);
  });

  test('is no outage when the subject never returns', () => {
    expect(
      mixGaps(
        (time) => (time < 10 * HOUR ? 100 : 0),
        () => 80,
      ),
    ).toEqual([]);
  });
});

describe('in a case', () => {
  const times = [...every(MINUTE, START, 60), ...every(MINUTE, START + 2 * HOUR, 60)];
  const broken = () => caseOf(times.map((time, index) => ({ time, text: `post ${index}` })));

  test('rate-limit notices close together make one gap', async () => {
    const theCase = await caseOf(['one post']);
    await theCase.write('test', {}, (transaction) =>
      transaction.run(sql`INSERT INTO limit_notices VALUES
        (1, ${START + 10 * SECOND}, 5), (1, ${START + 3 * MINUTE}, 7), (1, ${START + HOUR}, 2)`),
    );
    expect(await collectionGaps(theCase)).toEqual([
      { start: START, end: START + 4 * MINUTE, kind: 'limit', missing: 12 },
      { start: START + HOUR, end: START + HOUR + MINUTE, kind: 'limit', missing: 2 },
    ]);
  });

  test.each(['', 'cyclone'])('excluding “%s” for some hours makes no gap', async (query) => {
    const posts = every(MINUTE, START, 1200).map((time, index) => ({
      time,
      text: `${index % 2 ? 'cyclone' : 'the'} ${index}`,
    }));
    const theCase = await caseOf(posts);
    await exclude(theCase, { query, from: START + 8 * HOUR, to: START + 11 * HOUR });
    expect(await collectionGaps(theCase)).toEqual([]);
  });

  test('a few excluded posts leave a gap standing, and are named in it', async () => {
    const theCase = await caseOf([
      ...times.map((time, index) => ({ time, text: `post ${index}` })),
      ...every(SECOND, START + 61 * MINUTE, 3).map((time) => ({ time, text: `advert ${time}` })),
    ]);
    await exclude(theCase, { query: 'advert' });
    expect((await collectionGaps(theCase)).map(explainGap)).toEqual([
      'Nothing but 3 excluded posts was collected, and about 57 posts seem to be missing.',
    ]);
  });

  test('a dismissed gap goes, and comes back when the ruling is withdrawn', async () => {
    const theCase = await broken();
    const found = await collectionGaps(theCase);
    expect(found).toMatchObject([{ start: START + 59 * MINUTE, end: START + 2 * HOUR }]);
    await dismissGap(theCase, found[0], 'The office was shut');
    expect(await collectionGaps(theCase)).toEqual([]);
    await withdrawGapRuling(theCase, (await gapRulings(theCase))[0].id);
    expect(await collectionGaps(theCase)).toEqual(found);
  });

  test('a declared outage stands in for the gap that it covers', async () => {
    const theCase = await broken();
    await declareOutage(theCase, {
      start: '6 Jan 2020 01:00',
      end: '2020-01-06T02:00Z',
      note: 'Disk full',
    });
    const declared = [
      { start: START + HOUR, end: START + 2 * HOUR, kind: 'declared', note: 'Disk full' },
    ];
    expect(await collectionGaps(theCase)).toMatchObject(declared);
    expect(await declaredOutages(theCase)).toMatchObject(declared);
    await expect(
      declareOutage(theCase, { start: 'dawn', end: '2020-01-06', note: '' }),
    ).rejects.toThrow('“dawn” is not a time');
    await expect(
      declareOutage(theCase, { start: '2020-01-07', end: '2020-01-06', note: '' }),
    ).rejects.toThrow('must end after');
  });
});

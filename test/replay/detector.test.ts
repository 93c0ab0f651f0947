import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countBackground } from '../../core/bursts/background/count.ts';
import { couldSurprise, surpriseOf } from '../../core/bursts/detector/tail.ts';
import { largestFirst } from '../../core/bursts/review/events.ts';
import { HOUR, MINUTE } from '../../core/present/format.ts';
import { eventName } from '../../core/present/replay/wording.ts';
import { seededRandom, shuffle } from '../../core/random.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { at, chatter, flow, replayed, saying } from './streams.ts';

const fire = saying('fire');
const quake = saying('earthquake');

describe('the tail chance', () => {
  function summedTail(count: number, mean: number, shape: number) {
    const q = mean / (mean + shape);
    let probability = (1 - q) ** shape;
    let tail = 0;
    for (let k = 0; k < 20_000; k++) {
      if (k >= count) tail += probability;
      probability *= (q * (k + shape)) / (k + 1);
    }
    return tail;
  }

  const cases = fc.record({
    mean: fc.double({ min: 0.01, max: 30, noNaN: true }),
    shape: fc.double({ min: 0.2, max: 10, noNaN: true }),
    extra: fc.integer({ min: 2, max: 60 }),
  });

  test('is exact for a geometric count', () => {
    expect(surpriseOf(10, 1, 1)).toBeCloseTo(10 * Math.log10(2), 9);
  });

  test('never overstates the summed tail, and is close to it at alert levels', () => {
    fc.assert(
      fc.property(cases, ({ mean, shape, extra }) => {
        const count = Math.ceil(2 * mean) + extra;
        const exact = -Math.log10(summedTail(count, mean, shape));
        const ours = surpriseOf(count, mean, shape);
        expect(ours).toBeLessThanOrEqual(exact + 1e-6);
        if (exact < 2.8) return;
        expect(ours).toBeGreaterThan(exact - 0.06);
        expect(couldSurprise(count, mean, ours)).toBe(true);
      }),
    );
  });
});

describe('causality', () => {
  const stretch = fc.record({
    from: fc.integer({ min: 0, max: 95 }),
    length: fc.constantFrom(0.1, 0.5, 3),
    rate: fc.constantFrom(0.3, 1, 3),
    words: fc.constantFrom(
      ['fire'],
      ['smoke plume', 'fires'],
      ['bridge collapse', 'fire'],
      ['#bushfire'],
    ),
  });
  const archives = fc
    .tuple(
      fc.nat(1000),
      fc.array(stretch, { minLength: 2, maxLength: 6 }),
      fc.integer({ min: 2, max: 90 }),
    )
    .map(([seed, stretches, silence]) => {
      const bursts = stretches.flatMap(({ from, length, rate, words }) =>
        flow(from, from + length, rate, saying(...words), seed),
      );
      // Few authors and whole minutes make the ties that file order could decide.
      const posts = [...flow(0, 100, 0.4, chatter, seed), ...bursts]
        .filter(({ time }) => time < at(silence) || time > at(silence + 2))
        .map((post) => ({
          ...post,
          author: post.author.slice(0, 3),
          time: post.time - (post.time % MINUTE),
        }));
      return { posts: shuffle(posts, seededRandom(seed)), seed };
    });

  test.each(['fire', 'any'])(
    'cutting an archive leaves earlier alerts unchanged, under %s',
    (profile) => {
      let compared = 0;
      fc.assert(
        fc.property(archives, fc.nat(), ({ posts }, choice) => {
          const { alerts, notified } = replayed(posts, profile);
          const cut = alerts[choice % alerts.length]?.time ?? at(50);
          const before = ({ time }: { time: number }) => time <= cut;
          const short = replayed(
            posts.filter(({ time }) => time < cut),
            profile,
          );
          expect(short.alerts).toEqual(alerts.filter(before));
          expect(short.notified).toEqual(notified.filter(before));
          compared += short.alerts.length;
        }),
        { numRuns: 25 },
      );
      expect(compared).toBeGreaterThan(200);
    },
  );

  test.each(['fire', 'any'])('the order of the file changes nothing, under %s', (profile) => {
    fc.assert(
      fc.property(archives, ({ posts }) => {
        expect(replayed(posts.toReversed(), profile).alerts).toEqual(
          replayed(posts, profile).alerts,
        );
      }),
      { numRuns: 15 },
    );
  });
});

describe('bursts', () => {
  test('a dense archive alerts within a minute or two', () => {
    const { notified } = replayed([...flow(0, 0.5, 1000), ...flow(0.4, 0.5, 30, fire)], 'fire');
    expect(notified).toHaveLength(1);
    expect(notified[0].time - at(0.4)).toBeLessThanOrEqual(2 * MINUTE);
  });

  test('a sparse archive alerts on a long window', () => {
    const { notified } = replayed([...flow(0, 60, 0.1), ...flow(48, 52, 0.08, fire)], 'fire');
    expect(notified[0].time).toBeGreaterThan(at(48));
    expect(notified[0].window).toBeGreaterThanOrEqual(15 * MINUTE);
  });

  test('a keyword collection alerts on volume, and not on its own trickle', () => {
    const { notified } = replayed(
      [...flow(0, 12, 0.5, quake), ...flow(8, 9, 20, quake)],
      'earthquake',
    );
    expect(notified).toMatchObject([{ kind: 'volume' }]);
    expect(notified[0].time).toBeGreaterThan(at(8));
    expect(notified[0].time).toBeLessThan(at(8) + 3 * MINUTE);
  });

  test('a crowd that talks of other things does not sweep a keyword along', () => {
    const rarelyFire = (random: () => number) => (random() < 0.03 ? fire(random) : chatter(random));
    expect(
      replayed([...flow(0, 12, 3, rarelyFire), ...flow(8, 9, 60, rarelyFire)], 'fire').notified,
    ).toEqual([]);
  });

  test.each(['fire', 'any'])('one account cannot raise an alert, under %s', (profile) => {
    const shouting = flow(8, 13, 3, saying('bushfire smoke'));
    const alone = shouting.map((post) => ({ ...post, author: 'loud' }));
    expect(replayed([...flow(0, 14, 2), ...alone], profile).alerts).toEqual([]);
    expect(replayed([...flow(0, 14, 2), ...shouting], profile).notified).toHaveLength(1);
  });

  test('a keyword is found in its other forms, in a phrase and inside a hashtag', () => {
    const termsFor = (words: string) =>
      replayed([...flow(0, 7, 2), ...flow(6, 6.3, 2, saying(words))], 'fire').events.flatMap(
        ({ terms }) => terms,
      );
    expect(termsFor('FIRES')).toEqual(['fire']);
    expect(termsFor('#nswfires')).toEqual(['fire']);
    expect(termsFor('house fires').sort()).toEqual(['fire', 'house fire']);
    expect(termsFor('fireworks')).toEqual([]);
  });

  test('a pair of common words can burst when neither does', () => {
    const usual = [
      ...flow(0, 30, 1, saying('west side')),
      ...flow(0, 30, 1.01, saying('old bridge')),
    ];
    const { notified } = replayed(
      [...flow(0, 30, 3), ...usual, ...flow(28, 29, 0.5, saying('west bridge'))],
      'any',
    );
    expect(notified.map(({ terms }) => terms[0])).toEqual(['west bridge']);
  });

  test('related words merge into named incidents, and unrelated ones stay apart', () => {
    const blast = saying(
      'explosions at the plant',
      'plant explosions in Marlow',
      'Marlow explosions',
    );
    const match = saying('penalty for Rovers', 'Rovers penalty');
    const { events } = replayed(
      [...flow(0, 10, 10), ...flow(8, 9, 6, blast), ...flow(8.1, 8.6, 3, match)],
      'any',
    );
    const names = largestFirst(events.filter(({ notification }) => notification)).map(eventName);
    expect(names).toHaveLength(2);
    expect(names[0]).toMatch(/^(?=.*explosions)(?=.*plant)(?=.*marlow)/);
    expect(names[1]).toMatch(/^(?=.*rovers)(?=.*penalty)/);
  });

  test('a week of steady chatter raises nothing above green', () => {
    const week = Array.from({ length: 7 * 24 }, (_, hour) =>
      flow(hour, hour + 1, 3 - 2.5 * Math.cos((hour * Math.PI) / 12)),
    );
    expect(replayed(week.flat(), 'any').alerts.filter(({ level }) => level !== 'green')).toEqual(
      [],
    );
  });
});

describe('the background', () => {
  test.each(['earthquake', 'any'])(
    'an archive that begins at the event alerts at once, under %s',
    (profile) => {
      const { notified } = replayed(flow(0, 1, 40, quake), profile);
      expect(notified).toHaveLength(1);
      expect(notified[0].time).toBeLessThanOrEqual(at(0) + MINUTE);
    },
  );

  test('a busy keyword collection soon becomes its own background', () => {
    const { events } = replayed(
      [...flow(0, 9, 10, quake), ...flow(6, 7, 200, quake)],
      'earthquake',
    );
    expect(events[0].end).toBeLessThan(at(0.5));
    expect(events.at(-1)!.notification!.time - at(6)).toBeLessThan(2 * MINUTE);
    expect(events.at(-1)!.start).toBeGreaterThan(at(6));
  });

  test('stray posts from years before change no alert', () => {
    const posts = [...flow(0, 12, 0.5, quake), ...flow(8, 9, 20, quake)];
    const strays = [-40_000, -9000, -800].map((hour) => ({
      time: at(hour),
      text: 'earthquake',
      author: 'old',
    }));
    const summary = (given: typeof posts) =>
      replayed(given, 'earthquake').notified.map(({ time }) => time);
    expect(summary([...strays, ...posts])).toEqual(summary(posts));
  });

  test('a long burst stays red, and does not dull the next one', () => {
    const usual = [...flow(0, 60, 2), ...flow(0, 60, 0.01, fire)];
    const next = flow(50, 50.5, 0.7, fire);
    const { events, notified } = replayed([...usual, ...flow(30, 36, 1, fire), ...next], 'fire');
    const long = events.find(({ notification }) => notification)!;
    expect(long.alerts.findLast(({ level }) => level === 'red')!.time).toBeGreaterThan(at(35.8));
    expect(notified).toHaveLength(2);
    expect(
      notified[1].time - replayed([...usual, ...next], 'fire').notified[0].time,
    ).toBeLessThanOrEqual(5 * MINUTE);
  });

  test('a lasting change stops alerting within a day', () => {
    const { alerts, notified } = replayed([...flow(0, 120, 2), ...flow(48, 120, 1, fire)], 'fire');
    expect(notified).toHaveLength(1);
    expect(alerts.findLast(({ level }) => level !== 'green')!.time).toBeLessThan(at(48 + 24));
  });

  test('what happens every morning is expected from the fourth, but not at another hour', () => {
    const mornings = [0, 1, 2, 3, 4].flatMap((day) =>
      flow(24 * day + 8, 24 * day + 8.7, 1.5, saying('smoke')),
    );
    const { notified } = replayed(
      [...flow(0, 120, 2), ...mornings, ...flow(115, 115.7, 1.5, saying('smoke'))],
      'fire',
    );
    expect(notified.map(({ time }) => Math.floor((time - at(0)) / HOUR))).toEqual([8, 32, 56, 115]);
  });

  test('a background from another case takes the place of the trailing one', () => {
    const backgroundOf = (posts: { text: string }[]) =>
      countBackground({ name: 'other', corpus: corpusOf(posts.map(({ text }) => text)) });
    const smoky = [...flow(0, 8, 3), ...flow(0, 8, 0.3, fire)];
    expect(replayed(smoky, 'fire').notified).toEqual([]);
    expect(replayed(smoky, 'fire', { background: backgroundOf(smoky) }).notified).toEqual([]);
    expect(
      replayed(smoky, 'fire', { background: backgroundOf(flow(0, 20, 3)) }).notified,
    ).not.toEqual([]);
  });
});

describe('gaps in the collection', () => {
  const afterFirstHour = <Alert extends { time: number }>(alerts: Alert[]) =>
    alerts.filter(({ time }) => time > at(1));

  test.each(['earthquake', 'any'])(
    'the end of a silence is no burst, even with a backlog, under %s',
    (profile) => {
      const posts = [
        ...flow(0, 3, 5, quake),
        ...flow(60, 66, 5, quake),
        ...flow(60, 60.03, 200, quake),
      ];
      const { alerts, notified } = replayed(posts, profile);
      expect(alerts.filter(({ time }) => time > at(60) && time < at(64))).toEqual([]);
      expect(afterFirstHour(notified)).toEqual([]);
    },
  );

  test('a real burst just after a gap is found', () => {
    const { notified } = replayed(
      [...flow(0, 6, 5), ...flow(12, 14, 5), ...flow(12, 13, 3, fire)],
      'fire',
    );
    expect(notified).toHaveLength(1);
    expect(notified[0].time).toBeLessThan(at(12) + 5 * MINUTE);
  });

  test("a keyword's return is no burst when other posts went on meanwhile", () => {
    const storm = saying('hurricane');
    const posts = [...flow(0, 48, 1), ...flow(0, 30, 1.5, storm), ...flow(38, 48, 1.5, storm)];
    expect(afterFirstHour(replayed(posts, 'storm').notified)).toEqual([]);
  });

  test('an event goes on across a declared outage, with one notification', () => {
    const posts = [...flow(0, 40, 1), ...flow(30, 31, 2, fire), ...flow(34, 35, 2, fire)];
    expect(replayed(posts, 'fire').notified).toHaveLength(2);
    expect(
      replayed(posts, 'fire', { outages: [{ start: at(31), end: at(34) }] }).notified,
    ).toHaveLength(1);
  });
});

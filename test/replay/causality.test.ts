import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { couldSurprise, surpriseOf } from '../../core/bursts/detector/tail.ts';
import { MINUTE } from '../../core/present/format.ts';
import { seededRandom, shuffle } from '../../core/random.ts';
import { at, chatter, flow, replayed, saying } from './streams.ts';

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

import { describe, expect, test } from 'vitest';
import { countBackground } from '../../core/bursts/background/count.ts';
import { HOUR, MINUTE } from '../../core/present/format.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { at, flow, replayed, saying } from './streams.ts';

const fire = saying('fire');
const quake = saying('earthquake');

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

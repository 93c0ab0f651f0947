import { describe, expect, test } from 'vitest';
import { largestFirst } from '../../core/bursts/review/events.ts';
import { MINUTE } from '../../core/present/format.ts';
import { eventName } from '../../core/present/replay/wording.ts';
import { at, chatter, flow, replayed, saying } from './streams.ts';

const fire = saying('fire');
const quake = saying('earthquake');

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

  test('the alerts are the same however many workers share the terms', () => {
    const blast = saying('explosions at the plant', 'plant explosions in Marlow');
    const posts = [...flow(0, 4, 10), ...flow(3, 4, 6, blast), ...flow(3.1, 3.6, 3, quake)];
    const { alerts } = replayed(posts, 'any');
    expect(new Set(alerts.map(({ topic }) => topic)).size).toBeGreaterThan(1);
    for (const shares of [2, 7]) expect(replayed(posts, 'any', { shares }).alerts).toEqual(alerts);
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

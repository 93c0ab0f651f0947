import { expect, test } from 'vitest';
import { leadingValue } from '../../core/facts/infobox/leading-value.ts';

/** "12x3 40?" is three authors saying 12, and then one fearing 40. */
function lead(story: string, trend: Parameters<typeof leadingValue>[1] = 'rising') {
  const claims = story.split(' ').flatMap((run) => {
    const [value, authors = 1] = run.replace('?', '').split('x').map(Number);
    return Array.from({ length: authors }, () => ({ value, isFeared: run.includes('?') }));
  });
  return leadingValue(
    claims.map((claim, time) => ({ ...claim, time, weight: 1 })),
    trend,
  )?.value;
}

test.each([
  ['a rising toll leads with its last figure, not its commonest', '3x20 12x40 30x9 47x3', 47],
  ['a stale figure does not bring it down', '3x5 12x5 30x5 47x4 12x2', 47],
  ['a lone wild figure does not lead', '3x5 12x5 5000', 12],
  ['a rumour that people stop giving does not lead', '5x10 70x30 12x12 14x15', 14],
  ['a feared toll leads until there are counts', '20x3 900?x30', 900],
  ['and then gives way, though it is still repeated', '20x3 900?x30 200x3 310x2 900x4', 310],
  ['a rounding does not displace the exact figure', '100x3 346x3 350', 346],
  ['a lone small step leads where few post', '10x2 30x2 36', 36],
  ['but not against a crowd', '10x20 30x50 36', 30],
  ['the tolls of one town do not deny one that climbed', '9x3 25x2 40x2 82x2 8x12', 82],
])('%s', (_, story, expected) => expect(lead(story)).toBe(expected));

test('the number missing may fall', () => expect(lead('100x20 60x5 22x4', 'changing')).toBe(22));
test('a storm is known by its peak', () => expect(lead('2x5 4x12 5 1x30', 'peak')).toBe(4));
test('a magnitude takes its revision, and not an aftershock', () =>
  expect(lead('7.9x20 7.6x12 5.1x15', 'fixed')).toBe(7.6));
test('with no claims there is no value', () => expect(leadingValue([], 'rising')).toBeUndefined());

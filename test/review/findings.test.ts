import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asWritten } from '../../core/bursts/review/names.ts';
import { FIGURES_F1, infoboxSection } from '../../core/facts/section.ts';
import { SIDES } from '../../core/learning/help.ts';
import { PLACES_F1 } from '../../core/places/analysis.ts';
import { formatPostTime } from '../../core/present/post-time.ts';
import { summariseDetails } from '../../core/present/report/log-entry.ts';
import { countPosts } from '../../core/search/selection.ts';
import { caseOf } from '../support/cases.ts';

test('an incident’s name has the capitals that its posts mostly give it', () => {
  const texts = [
    'Smoke over Port Alder, says the RFS #AlderFire',
    'Smoke again. Smoke everywhere in Port Alder #AlderFire',
    'so much smoke in port alder, where is the RFS',
    'Thick Smoke Closes Port Alder Schools',
  ];
  expect(asWritten('smoke, port alder, rfs, #alderfire, ash', texts)).toBe(
    'smoke, Port Alder, RFS, #AlderFire, ash',
  );
});

function summaryOf(attribute: string, ...reports: [value: number, authors: number][]) {
  const values = reports.map(([value, authors]) => ({ value, authors, series: '', first: null }));
  const commonest = values.toSorted((a, b) => b.authors - a.authors)[0];
  const series = [{ place: '', lead: values[0], values, course: [] }];
  const row = {
    attribute,
    title: '',
    unit: '',
    type: 'integer',
    lead: values[0],
    commonest,
    series,
  };
  return infoboxSection({ hazard: '', from: 'posts', rows: [row] }, 'UTC').findings[0]?.text;
}

test('a finding says when its figure rests on one report, or fewer than another', () => {
  expect(summaryOf('homes_destroyed', [200, 1], [190, 1], [100, 2])).toBe(
    'By the end of this archive, posts reported 200 homes or buildings destroyed (one report; more said 100).',
  );
  expect(summaryOf('storm_category', [5, 3], [1, 14])).toBe(
    'Posts put the storm at category 5 (more said 1).',
  );
  expect(summaryOf('deaths', [40, 3], [12, 9])).toBe(
    'By the end of this archive, posts reported 40 dead.',
  );
  expect(summaryOf('deaths', [1400, 2], [400, 21])).toBe(
    'By the end of this archive, posts reported 1,400 dead (more said 400).',
  );
  expect(summaryOf('homes_destroyed', [9000, 1])).toBeUndefined();
});

test('“does” is no Portuguese appeal, and one’s own giving is an offer', async () => {
  const theCase = await caseOf([
    'Does the bakery open in a storm',
    'Doe roupas para as famílias',
    'Our club will donate blankets',
  ]);
  expect(await countPosts(theCase, { query: SIDES.need })).toBe(1);
  expect(await countPosts(theCase, { query: `(${SIDES.need}) roupas` })).toBe(1);
  expect(await countPosts(theCase, { query: `(${SIDES.offer}) club` })).toBe(1);
});

test.each([
  [/^\| Numeric facts per post, \d+ held-out.*/m, FIGURES_F1],
  [/^\| Place mentions, each of \d+ events held out.*/m, PLACES_F1],
])('the report quotes the manual’s score: %s', (row, score) => {
  const [line] = row.exec(readFileSync('docs/facts.md', 'utf8'));
  expect(Number(line.split('|').at(-3))).toBe(score);
});

test('a post’s time tells apart the hour that a change of clocks repeats', () => {
  const at = (iso: string) =>
    formatPostTime({ time: Date.parse(iso), dateOnly: false }, 'America/New_York');
  expect(at('2012-11-04T05:30Z')).toBe('4 Nov 2012, 01:30:00 UTC-4');
  expect(at('2012-11-04T06:30Z')).toBe('4 Nov 2012, 01:30:00 UTC-5');
});

test('a log entry is summarised in words', () => {
  const details = {
    profile: { name: 'fire', keywords: [] },
    counts: { real: 1200, other: 3 },
    phrases: ['a', 'b', 'c', 'd'],
    query: '',
    sha256: 'ab12',
  };
  expect(summariseDetails(JSON.stringify(details))).toBe(
    'profile: fire, counts: real 1,200 · other 3, phrases: 4 items',
  );
});

import { expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import type { Case } from '../../core/case/case.ts';
import { revisionOf } from '../../core/case/results.ts';
import { sql } from '../../core/case/sql.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { addLabels } from '../../core/labels/store.ts';
import { MINUTE } from '../../core/present/format.ts';
import { dismissSuggestion } from '../../core/questions/dismissed.ts';
import {
  countExcluded,
  exclude,
  listExclusions,
  undoExclusion,
} from '../../core/questions/exclusions/exclusions.ts';
import { suggestExclusions } from '../../core/questions/exclusions/suggest.ts';
import { archiveOf, caseOf, START } from '../support/cases.ts';

const inPlay = (theCase: Case) =>
  theCase.value<string[]>(sql`SELECT coalesce(list(text ORDER BY seq), []) FROM posts`);
const importMore = (theCase: Case, texts: string[]) =>
  importArchives(theCase, [archiveOf(texts, 'more.csv')], {}, quietJob());
const POSTS = [
  'smoke on the ridge',
  'win tickets #derby',
  '#derby tonight',
  'tickets for the relief concert',
];

test('undoing an exclusion restores the revision, and both are logged', async () => {
  const theCase = await caseOf(POSTS);
  const before = await revisionOf(theCase);
  const made = await exclude(theCase, { query: '#derby' }, 'Football');
  expect(made).toMatchObject({ posts: 2, reason: 'Football', isFixed: false });
  expect(await inPlay(theCase)).toEqual([POSTS[0], POSTS[3]]);
  expect(await revisionOf(theCase)).not.toBe(before);
  expect(await undoExclusion(theCase, made.id)).toBe(2);
  expect(await revisionOf(theCase)).toBe(before);
  const actions = await theCase.value(
    sql`SELECT list(action ORDER BY id) FROM log WHERE action LIKE '%exclu%'`,
  );
  expect(actions).toEqual(['exclude', 'undo exclusion']);
});

test('a post under two exclusions counts once, and stays out until both are undone', async () => {
  const theCase = await caseOf(POSTS);
  const first = await exclude(theCase, { query: '#derby' });
  const second = await exclude(theCase, { query: 'tickets' });
  expect([second.posts, await countExcluded(theCase)]).toEqual([1, 3]);
  expect(await undoExclusion(theCase, first.id)).toBe(1);
  expect(await inPlay(theCase)).toEqual([POSTS[0], POSTS[2]]);
  await undoExclusion(theCase, second.id);
  expect(await inPlay(theCase)).toEqual(POSTS);
});

test('an exclusion covers matching posts that are imported later', async () => {
  const theCase = await caseOf(POSTS);
  await exclude(theCase, { query: '#derby OR raffle' });
  await importMore(theCase, [
    'a raffle, in a word that is new to the case',
    'road closed',
    '#Derby again',
  ]);
  expect(await inPlay(theCase)).toEqual([POSTS[0], POSTS[3], 'road closed']);
});

test('one that rests on labels does not take later posts, which have none yet', async () => {
  const theCase = await caseOf(POSTS);
  await theCase.write('label', {}, (transaction) =>
    addLabels(transaction, { task: 'topic', how: 'import', seqs: [0], labels: 'fire' }),
  );
  expect(await exclude(theCase, { query: '-label:topic=fire' })).toMatchObject({
    posts: 3,
    isFixed: true,
  });
  await importMore(theCase, ['flames by the road']);
  expect(await inPlay(theCase)).toEqual([POSTS[0], 'flames by the road']);
});

test('an account takes its retweets with it, and a range only its own stretch', async () => {
  const theCase = await caseOf([
    { text: 'buy hats', author: 'HatShop' },
    'RT @hatshop: buy hats',
    'I like @hatshop',
    'late',
  ]);
  await exclude(theCase, { query: 'account:@HATSHOP' });
  await exclude(theCase, { query: '', from: START + 3 * MINUTE });
  expect(await inPlay(theCase)).toEqual(['I like @hatshop']);
});

test('an empty or wrong query changes nothing, and a repeated one makes no second exclusion', async () => {
  const theCase = await caseOf(POSTS);
  await expect(exclude(theCase, { query: ' ' })).rejects.toThrow('every post');
  await expect(exclude(theCase, { query: '(tickets' })).rejects.toThrow('never closed');
  await expect(undoExclusion(theCase, 7)).rejects.toThrow('no exclusion 7');
  await exclude(theCase, { query: 'smoke' });
  await exclude(theCase, { query: 'smoke' }, 'On second thoughts');
  expect(await listExclusions(theCase)).toMatchObject([
    { id: 1, posts: 1, reason: 'On second thoughts' },
  ]);
});

test('a stray hashtag, a giveaway and a repeater are suggested, and an appeal is not', async () => {
  const many = (count: number, text: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => text(index));
  const theCase = await caseOf([
    ...many(100, (index) => `flood water over ${index} houses in Millbrook valley`),
    ...many(15, (index) => `#helpmillbrook ${index} houses in the valley need water`),
    ...many(20, (index) => `goal number ${index} for the home side #derby`),
    ...many(12, () => 'RT @hatshop: flood of prizes, RT to win a hat'),
    ...many(10, (index) => `Flood cover for Millbrook houses http://ex.example/${index}`).map(
      (text) => ({ text, author: 'adbot' }),
    ),
  ]);
  expect(await suggestExclusions(theCase)).toMatchObject([
    { query: '#derby', posts: 20 },
    { query: 'account:hatshop', posts: 12, reason: expect.stringContaining('giveaway') },
    { query: 'account:adbot', posts: 10, reason: expect.stringContaining('same words') },
  ]);
  await dismissSuggestion(theCase, 'exclusion', 'account:adbot');
  await exclude(theCase, { query: '#derby' });
  expect(await suggestExclusions(theCase)).toMatchObject([{ query: 'account:hatshop' }]);
});

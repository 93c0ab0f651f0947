import { beforeAll, describe, expect, test } from 'vitest';
import type { Case } from '../../core/case/case.ts';
import { writeSetting } from '../../core/case/settings.ts';
import { sql } from '../../core/case/sql.ts';
import { copiesQuery, postsQuery } from '../../core/present/query.ts';
import { postDetail } from '../../core/search/detail.ts';
import { featureOperators } from '../../core/search/feature-operators.ts';
import { postOperators } from '../../core/search/query/post-operators.ts';
import { caseOf } from '../support/cases.ts';
import { caseFrom, fileOf, found } from './support.ts';

const FIRST = [
  { author: 'Wattle_RFS', text: 'Leave now #fire', time: '2020-01-05T12:59:59Z', lang: 'en' },
  {
    author: 'bea',
    text: 'RT @Wattle_RFS: Leave now #fire',
    retweet: true,
    retweet_of: '1',
    retweeted_author: 'Wattle_RFS',
    time: '2020-01-05T13:00:00Z',
    lang: 'en-GB',
  },
  {
    author: 'cal',
    text: '@bea which road? https://t.co/abcdefgh',
    reply_to: '2',
    links: ['https://example.org/roads'],
    time: '2020-01-06T13:00:00Z',
    lang: 'in',
  },
  {
    author: 'dee',
    text: '@cal is on the radio',
    lat: -33.5,
    lon: 150.2,
    time: '2020-01-06T00:00:00Z',
    date_only: true,
    lang: 'en',
  },
  { text: 'https://example.org/one', place: 'Wattle Creek', lang: 'und' },
  { text: 'https://example.org/one-more.', cut: true, reply_to: '404', lang: 'und' },
] as const;
const SECOND = [FIRST[0], { id: '7', text: '@dee thanks', lang: 'en' }];

let theCase: Case;
const seqOf = (id: string) => theCase.value<number>(sql`SELECT seq FROM posts WHERE id = ${id}`);
beforeAll(async () => {
  theCase = await caseFrom(
    fileOf(FIRST as never, 'day one.jsonl'),
    fileOf(SECOND, 'day two.jsonl'),
  );
});

test.each([
  ['from:wattle_rfs', [1]],
  ['from:@BEA,cal', [2, 3]],
  ['-from:bea', [1, 3, 4, 5, 6, 7]],
  ['retweets_of:wattle_rfs', [2]],
  ['is:retweet', [2]],
  ['filter:retweets', [2]],
  ['is:reply', [3, 6, 7]],
  ['is:cut', [6]],
  ['is:undated', [5, 6, 7]],
  ['is:dateonly', [4]],
  ['has:links', [3, 5, 6]],
  ['has:geo', [4, 5]],
  ['has:hashtag', [1, 2]],
  ['has:mention', [2, 3, 4, 7]],
  ['url:EXAMPLE.org/roads', [3]],
  ['link:https://example.org/one', [5]],
  ['link:https://example.org/one-more', [6]],
  ['lang:EN', [1, 2, 4, 7]],
  ['lang:id,und', [3, 5, 6]],
  ['id:3,7', [3, 7]],
  ['in_reply_to_tweet_id:2', [3]],
  ['retweets_of_tweet_id:1', [2]],
  ['source:"day two.jsonl"', [1, 7]],
  ['-source:ONE', [7]],
])('%s', async (query, ids) => {
  expect(await found(theCase, query)).toEqual(ids);
});

test('no feature takes the name of one of these operators', () => {
  expect(Object.keys(featureOperators).filter((name) => name in postOperators)).toEqual([]);
});

test('post: and copies: take numbers in the case, and a bare link is a copy of nothing', async () => {
  expect(await found(theCase, postsQuery([await seqOf('2'), await seqOf('7')]))).toEqual([2, 7]);
  expect(await found(theCase, copiesQuery([await seqOf('2'), await seqOf('5')]))).toEqual([
    1, 2, 5,
  ]);
  expect(await found(theCase, postsQuery([]))).toEqual([]);
  expect(await found(theCase, `-${postsQuery([])}`)).toHaveLength(7);
});

test('details give the chain up and down, and every source that held the post', async () => {
  const reply = await postDetail(theCase, await seqOf('3'));
  expect(reply.chain.parents.map(({ relation, id }) => [relation, id])).toEqual([
    ['reply', '2'],
    ['retweet', '1'],
  ]);
  const original = await postDetail(theCase, await seqOf('1'));
  expect(original.chain).toMatchObject({ parents: [], retweets: 1, copies: 2 });
  expect(original.occurrences.map(({ name }) => name)).toEqual(['day one.jsonl', 'day two.jsonl']);
  const orphan = await postDetail(theCase, await seqOf('6'));
  expect(orphan.chain.parents).toMatchObject([{ id: '404', post: null }]);
});

test('replies that answer each other end their chain', async () => {
  const loop = await caseFrom(
    fileOf([
      { text: 'a', reply_to: '2' },
      { text: 'b', reply_to: '1' },
    ]),
  );
  const seq = await loop.value<number>(sql`SELECT min(seq) FROM posts`);
  expect((await postDetail(loop, seq)).chain.parents).toHaveLength(1);
});

describe('in the display zone of Sydney, eleven hours ahead', () => {
  beforeAll(() => writeSetting(theCase, 'zone', 'Australia/Sydney'));

  test.each([
    ['until:2020-01-06', [1]],
    ['since:2020-01-06 until:2020-01-07', [2, 4]],
    ['since:2020/1/7', [3]],
    ['since:"2020-01-06 09:00"', [3]],
    ['until:2020-01-06T23:00', [1, 2]],
    ['since:2020-01-05_13:00:00_UTC is:retweet', [2]],
    ['until:2020-01-05T13:00Z', [1]],
  ])('%s', async (query, ids) => {
    expect(await found(theCase, query)).toEqual(ids);
  });

  test('a brushed range holds a date-only post only if it holds the whole day', async () => {
    const [from, to] = [Date.parse('2020-01-05T13:00Z'), Date.parse('2020-01-06T13:00Z')];
    expect(await found(theCase, { query: '', from, to })).toEqual([2, 4]);
    expect(await found(theCase, { query: '', from, to: to - 1 })).toEqual([2]);
  });
});

test('lang: detects languages where the archive gives none', async () => {
  const unmarked = await caseOf([
    'The water is rising quickly and the bridge has been closed',
    'RT @someone: El agua está subiendo muy rápido y el puente está cerrado #flood',
    '川の水位が上がっているので、橋は通れません',
  ]);
  expect(await found(unmarked, 'lang:es')).toEqual([2]);
  expect(await found(unmarked, '-lang:ja')).toEqual([1, 2]);
});

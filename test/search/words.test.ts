import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import type { Case } from '../../core/case/case.ts';
import { quote } from '../../core/present/query.ts';
import { highlighter } from '../../core/search/query/highlights.ts';
import { caseOf } from '../support/cases.ts';
import { found } from './support.ts';

const TEXTS = [
  'Fires near the school, evacuate now!',
  'The #fire is out of control @Wattle_RFS',
  'Control of the gate is out. Evacuation at 14:32',
  'Firefighters at the café 🔥 https://example.org/Map',
  '東京で地震がありました #緊急速報',
  '地面が震えた',
  'الزلزال ضرب المدينة',
  'زِلْزَال قوي',
  'ПОЖАР в лесу, covid-19 ward moved',
  "100% sure; DROP TABLE posts -- it's $5",
  Array.from({ length: 40 }, (_, index) => `zone${index}`).join(' '),
];
let theCase: Case;
beforeAll(async () => void (theCase = await caseOf(TEXTS)));

test.each([
  ['fire', [1, 2]],
  ['FIRING', [1, 2]],
  ['"fires"', [1]],
  ['"fire"', [2]],
  ['#fire', [2]],
  ['#fires', []],
  ['@wattle_rfs', [2]],
  ['@wattle*', [2]],
  ['fire*', [1, 2, 4]],
  ['#fi*', [2]],
  ['evac* -school', [3]],
  ['zone*', [11]],
  ['zone3-zone*', [11]],
  ['out of control', [2, 3]],
  ['"out of control"', [2]],
  ['"school evacuate"', [1]],
  ['"control out"', []],
  ['school OR gate control', [1, 3]],
  ['(school OR gate) control', [3]],
  ['control -(fire OR school)', [3]],
  ['cafe', [4]],
  ['"CAFE\u0301"', [4]],
  ['🔥', [4]],
  ['14:32', [3]],
  ['covid-19', [9]],
  ['control:', [2, 3]],
  ['https://example.org/map', [4]],
  ['https://example.org/other', []],
  ['地震', [5]],
  ['地 震', [5, 6]],
  ['速報', [5]],
  ['#緊急速報', [5]],
  ['#緊急*', [5]],
  ['#緊急', []],
  ['زلزال', [7, 8]],
  ['"زلزال قوي"', [8]],
  ['пожар', [9]],
  ['%', [10]],
  ['"; DROP TABLE posts --"', [10]],
  ['unheard', []],
])('%s', async (query, ids) => {
  expect(await found(theCase, query)).toEqual(ids);
});

test('a lone * is every post', async () => {
  expect(await found(theCase, '*')).toHaveLength(TEXTS.length);
});

test('each post is found by its own text in quotes', async () => {
  for (const [index, text] of TEXTS.entries()) {
    expect(await found(theCase, quote(text))).toEqual([index + 1]);
  }
});

test.each([
  ['fire frm:bob', /character 6, “frm:bob”: there is no such operator/],
  ['constructor:x', /no such operator/],
  ['fire from:', /character 6.*a value must follow/],
  ['is:purple', /choose from retweet, reply/],
  ['since:yesterday', /write a date as/],
  ['since:2020-02-30', /write a date as/],
  ['since:01/02/2020', /write a date as/],
  ['post:1,x', /“x” is not the number of a post/],
  ['fi*re', /\* can only end a word/],
  ['fire - smoke', /character 6/],
  ['""', /the phrase is empty/],
  ['source:nowhere.csv', /no source/],
  ['lang:english', /by its code/],
])('%s is refused', async (query, message) => {
  await expect(found(theCase, query)).rejects.toThrow(message);
});

test('highlights mark what is asked for, after an emoji too, and not what is ruled out', () => {
  const text = '🔥🔥 Fires out of control, not out: 大地震';
  const marked = highlighter('fire "out of" -control 地震 from:not')(text);
  expect(marked.map(({ start, end }) => text.slice(start, end))).toEqual([
    'Fires',
    'out of',
    '地震',
  ]);
});

test('any query of words and phrases matches as a plain reading of it does', async () => {
  const words = ['ash', 'bay', 'cot', 'dam'];
  const sentence = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 5 });
  const texts = fc.sample(sentence, 60).map((parts) => parts.join(' '));
  const random = await caseOf(texts.map((text, index) => ({ text, author: `user${index % 3}` })));
  type Reading = { query: string; holds: (row: number) => boolean };
  const { reading } = fc.letrec<{ reading: Reading }>((self) => ({
    reading: fc.oneof(
      { maxDepth: 3 },
      fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 3 }).map((parts) => ({
        query: parts.length === 1 ? parts[0] : `"${parts.join(' ')}"`,
        holds: (row: number) => texts[row].includes(parts.join(' ')),
      })),
      fc
        .nat(3)
        .map((user) => ({ query: `from:user${user}`, holds: (row: number) => row % 3 === user })),
      self('reading').map((a) => ({
        query: `-(${a.query})`,
        holds: (row: number) => !a.holds(row),
      })),
      fc.tuple(self('reading'), self('reading'), fc.boolean()).map(([a, b, either]) => ({
        query: `(${a.query}${either ? ' OR ' : ' '}${b.query})`,
        holds: (row: number) =>
          either ? a.holds(row) || b.holds(row) : a.holds(row) && b.holds(row),
      })),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(reading, async ({ query, holds }) => {
      const expected = [...texts.keys()].filter(holds).map((row) => row + 1);
      expect(await found(random, query)).toEqual(expected);
    }),
  );
});

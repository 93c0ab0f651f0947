import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import { withdrawSource } from '../../core/archive/withdraw.ts';
import type { Case } from '../../core/case/case.ts';
import { writeSetting } from '../../core/case/settings.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { type FacetName, FACETS } from '../../core/present/facets.ts';
import { DAY, HOUR } from '../../core/present/format.ts';
import { IN_ORDER, type View } from '../../core/present/view.ts';
import { exclude } from '../../core/questions/exclusions/exclusions.ts';
import { readFacet } from '../../core/search/browse/facets.ts';
import { countMatches } from '../../core/search/browse/matches.ts';
import { readPage } from '../../core/search/browse/page.ts';
import { readTimeline } from '../../core/search/browse/timeline.ts';
import { buildIndex, indexOf, stopIndexing } from '../../core/search/index/keeper.ts';
import { detectLanguages } from '../../core/search/languages/languages.ts';
import { caseOf, START } from '../support/cases.ts';
import { caseFrom, fileOf, found, signal } from './support.ts';

const WORDS = ['ash', 'Ashes', '#ash', 'fire', 'fires', '#Ridge', 'road', 'ha', '@ann', '%'];
const LINKS = ['https://example.org/a', 'https://example.org/B', 'https://t.co/ab'];
const NAMES = ['ann', 'Ann', 'ANN', 'Zed', 'bob', 'Émile', 'émile'];
const OPERATORS = ['is:retweet', 'from:ann', 'has:link', 'is:undated', 'lang:es', 'has:hashtag'];
const BY_FACET = [
  'from:ÉMILE,@bob',
  'retweets_of:zed',
  'from:nobody',
  ...LINKS.map((link) => `link:${link}`),
];

const word = fc.constantFrom(...WORDS);
const moment = fc.integer({ min: 0, max: 32 }).map((step) => START + step * 3 * HOUR);
const sometimes = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined });
const post = fc
  .record({
    words: fc.array(fc.constantFrom(...WORDS, ...LINKS), { maxLength: 7 }),
    padding: fc.constantFrom(0, 0, 0, 0, 140),
    time: sometimes(moment),
    isDay: fc.constantFrom(false, false, true),
    author: fc.option(fc.constantFrom(...NAMES)),
    retweeted_author: fc.constantFrom(undefined, undefined, undefined, ...NAMES),
    lang: fc.constantFrom(undefined, 'en', 'es'),
  })
  .map(({ words, padding, time, isDay, ...rest }) => ({
    ...rest,
    text: 'and '.repeat(padding) + words.join(' '),
    retweet: rest.retweeted_author !== undefined,
    ...(time && { time: new Date(isDay ? time - (time % DAY) : time).toISOString() }),
    ...(time && isDay && { date_only: true as const }),
  }));

const { query } = fc.letrec<{ query: string }>((tie) => ({
  query: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      word,
      fc.constantFrom(...OPERATORS, ...BY_FACET, 'fi*', '#a*', 'unheard', 'needle', LINKS[0]),
    ),
    fc.array(word, { minLength: 2, maxLength: 3 }).map((words) => `"${words.join(' ')}"`),
    tie('query').map((part) => `-(${part})`),
    fc.tuple(tie('query'), tie('query')).map(([a, b]) => `(${a}) (${b})`),
    fc.tuple(tie('query'), tie('query')).map(([a, b]) => `${a} OR ${b}`),
  ),
}));
const view = fc.record({
  query: fc.oneof({ arbitrary: query, weight: 9 }, { arbitrary: fc.constant(''), weight: 1 }),
  from: fc.oneof(fc.constant(undefined), moment),
  to: fc.oneof(
    fc.constant(undefined),
    moment.map((time) => time + 2 * DAY + HOUR),
  ),
  sort: fc.constantFrom('oldest', 'newest'),
  fold: fc.constant('none'),
});

/** Twins, of which only the first is indexed. */
let cases: [indexed: Case, plain: Case];
beforeAll(async () => {
  const posts = fc.sample(post, 700).map((given, row) => ({ ...given, id: `${row}` }));
  // Far enough apart that the step from one to the next takes two bytes.
  for (const row of [3, 190, 699]) posts[row].text += ' needle';
  const parts = [posts.slice(0, 250), posts.slice(220, 500), posts.slice(480)];
  const files = parts.map((part, index) => fileOf(part, `part${index}.jsonl`));
  cases = [await caseFrom(...files), await caseFrom(...files)];
  for (const theCase of cases) {
    await withdrawSource(theCase, 'part1.jsonl', '', quietJob());
    await exclude(theCase, { query: 'from:zed road' });
    await writeSetting(theCase, 'zone', 'America/Denver');
    await detectLanguages(theCase, quietJob());
  }
  await buildIndex(cases[0], 200);
});

async function shown(theCase: Case, wanted: View, facet: FacetName, offset = 0) {
  return {
    count: await countMatches(theCase, wanted, signal),
    page: await readPage(theCase, wanted, { offset, limit: 200 }, signal),
    timeline: await readTimeline(theCase, wanted, signal),
    facet: await readFacet(theCase, wanted, { facet, limit: 3 }, signal),
  };
}

test('the index gives the count, page, timeline and facets that plain SQL does', async () => {
  const [indexed, plain] = cases;
  const facets = Object.keys(FACETS) as FacetName[];
  expect((await indexOf(indexed))?.facets.size).toBe(facets.length);
  expect(await indexOf(plain)).toBeUndefined();
  const offsets = fc.constantFrom(0, 0, 7, 300);
  await fc.assert(
    fc.asyncProperty(view, fc.constantFrom(...facets), offsets, async (...asked) => {
      const [ours, theirs] = await Promise.all(cases.map((twin) => shown(twin, ...asked)));
      expect(ours).toEqual(theirs);
      expect(ours.count).toBe((await found(plain, asked[0])).length);
    }),
    { numRuns: 60 },
  );
});

test('a phrase is not found across two posts, and one that repeats a word is', async () => {
  const theCase = await caseOf(['leave ha', 'ha now', 'ha ha ha now']);
  await buildIndex(theCase);
  const count = (query: string) => countMatches(theCase, { query }, signal);
  expect([await count('"ha ha"'), await count('"ha ha now"')]).toEqual([1, 1]);
  await expect(count('ha f*re')).rejects.toThrow('* can only end a word');
});

test('an index follows exclusions and detected languages, and gives way after an import', async () => {
  const theCase = await caseOf(['the ash is falling on the town tonight', 'ash for sale']);
  const look = () => shown(theCase, { query: 'ash', ...IN_ORDER }, 'languages');
  await buildIndex(theCase);
  expect(await look()).toMatchObject({ count: 2, facet: [{ value: null, posts: 2 }] });
  await exclude(theCase, { query: 'sale' });
  await detectLanguages(theCase, quietJob());
  expect(await look()).toMatchObject({ count: 1, facet: [{ value: 'en', posts: 1 }] });
  expect(await indexOf(theCase)).toBeDefined();
  await importArchives(theCase, [fileOf([{ id: 'late', text: 'ash' }])], {}, quietJob());
  expect(await look()).toMatchObject({ count: 2 });
  await buildIndex(theCase);
  expect(await look()).toMatchObject({ count: 2, facet: [{ value: null }, { value: 'en' }] });
});

test('indexing can be stopped and taken up again, even in an empty case', async () => {
  const empty = await caseOf();
  const building = buildIndex(empty);
  await expect.poll(() => indexOf(empty), { interval: 1 }).toBeDefined();
  await stopIndexing(empty);
  await building;
  await buildIndex(empty);
  expect((await indexOf(empty))?.facets.size).toBe(Object.keys(FACETS).length);
  const look = await shown(empty, { query: '-ash', from: START, ...IN_ORDER }, 'authors');
  expect(look).toMatchObject({ count: 0, facet: [], page: { posts: [] } });
});

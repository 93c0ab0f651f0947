import { beforeAll, expect, test } from 'vitest';
import type { Case } from '../../core/case/case.ts';
import { writeSetting } from '../../core/case/settings.ts';
import { sql } from '../../core/case/sql.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { classifyCase } from '../../core/learning/classify.ts';
import { type FacetName, FACETS } from '../../core/present/facets.ts';
import { DAY, HOUR } from '../../core/present/format.ts';
import { copiesQuery } from '../../core/present/query.ts';
import { IN_ORDER, type View } from '../../core/present/view.ts';
import { readFacet } from '../../core/search/browse/facets.ts';
import { withKept } from '../../core/search/browse/kept.ts';
import { countMatches } from '../../core/search/browse/matches.ts';
import { readPage } from '../../core/search/browse/page.ts';
import { readTimeline } from '../../core/search/browse/timeline.ts';
import { importArchives } from '../../core/archive/import.ts';
import { caseOf, START } from '../support/cases.ts';
import { caseFrom, fileOf, found, signal } from './support.ts';

const WARNING =
  'Emergency warning for Wattle Creek residents, leave towards Hillview now along Ridge Road';
const at = (hour: number) => new Date(START + hour * HOUR).toISOString();

let theCase: Case;
beforeAll(async () => {
  const posts = [
    {
      text: `RT @rfs: ${WARNING} #fire`,
      retweet: true,
      retweeted_author: 'rfs',
      author: 'Ann',
      time: at(1),
    },
    { text: `${WARNING} #fire`, author: 'rfs', time: at(2) },
    {
      text: 'Lovely #beach day, #beach again #fire https://example.org/b https://example.org/b',
      author: 'ann',
      time: at(0),
    },
    {
      text: `RT @rfs: ${WARNING.slice(0, -5)}…`,
      retweet: true,
      retweeted_author: 'rfs',
      author: 'cy',
      time: at(3),
    },
    { text: 'https://example.org/a', author: 'di' },
    { text: 'https://example.org/b', author: 'ed', time: at(30) },
  ];
  theCase = await caseFrom(fileOf(posts.map((post) => ({ ...post, lang: 'en' }))));
});

async function rows(view: Partial<View>, within = theCase, slice = { offset: 0, limit: 50 }) {
  return (await readPage(within, { query: '', ...IN_ORDER, ...view }, slice, signal)).posts;
}
const ids = (posts: { id: string }[]) => posts.map(({ id }) => Number(id));

test('undated posts come last in either order of time', async () => {
  expect(ids(await rows({}))).toEqual([3, 1, 2, 4, 6, 5]);
  expect(ids(await rows({ sort: 'newest' }))).toEqual([6, 4, 2, 1, 3, 5]);
});

test('copies fold under the post that is no retweet, and bare links stay apart', async () => {
  const folded = await rows({ fold: 'copies', sort: 'spread' });
  expect(folded.map(({ id, copies }) => `${id}×${copies}`)).toEqual([
    '2×2',
    '3×1',
    '4×1',
    '6×1',
    '5×1',
  ]);
});

test('a retweet that was cut short folds as a near-copy, and the row leads to all its posts', async () => {
  const [first, ...others] = await rows({ fold: 'near', sort: 'spread' });
  expect(first).toMatchObject({ id: '2', copies: 3, spread: 3 });
  expect(ids(others)).toEqual([3, 6, 5]);
  expect(await found(theCase, copiesQuery(first.members!))).toEqual([1, 2, 4]);
  expect(await rows({ query: 'unheard', fold: 'near' })).toEqual([]);
});

test('spread counts the retweets that the search leaves out', async () => {
  const [first] = await rows({ query: '-is:retweet', sort: 'spread' });
  expect(first).toMatchObject({ id: '2', spread: 2, copies: null });
});

test('posts sort by a model’s confidence, once there is one', async () => {
  await expect(rows({ sort: 'confidence' })).rejects.toThrow('No model has classified');
  await classifyCase(theCase, 'informative', quietJob());
  const confidences = async (sort: View['sort']) =>
    (await rows({ sort, model: 'informative' })).map(({ prediction }) => prediction!.confidence);
  const surest = await confidences('confidence');
  expect(surest[0]).toBeGreaterThan(surest[5]);
  expect(surest).toEqual(surest.toSorted((a, b) => b - a));
  expect(await confidences('doubt')).toEqual(surest.toReversed());
});

test.each([
  ['authors', { Ann: 2, cy: 1, di: 1, ed: 1, rfs: 1 }],
  ['retweeted', { rfs: 2 }],
  ['hashtags', { '#fire': 3, '#beach': 1 }],
  ['links', { 'https://example.org/b': 2, 'https://example.org/a': 1 }],
  ['languages', { en: 6 }],
] as [FacetName, object][])(
  '%s count posts, and each leads to that many',
  async (facet, counts) => {
    const values = await readFacet(theCase, { query: '*' }, { facet, limit: 10 }, signal);
    expect(values.map(({ value, posts }) => [value, posts])).toEqual(Object.entries(counts));
    for (const { value, posts } of values) {
      expect(await found(theCase, FACETS[facet].query(value!))).toHaveLength(posts);
    }
  },
);

test('each bar of the timeline holds what its range selects, and undated posts are counted apart', async () => {
  const { start, width, timed, undated } = await readTimeline(theCase, { query: '-beach' }, signal);
  expect(undated).toBe(1);
  expect(timed.reduce((a, b) => a + b)).toBe(4);
  for (const bar of [...timed.keys()].filter((index) => timed[index] > 0)) {
    const range = { query: '-beach', from: start + bar * width, to: start + (bar + 1) * width };
    expect(await countMatches(theCase, range, signal)).toBe(timed[bar]);
  }
});

test('date-only posts draw no midnight peak, and fall on their own day in any zone', async () => {
  const dated = Array.from({ length: 48 }, () => ({
    time: at(24),
    date_only: true as const,
    text: 'a',
  }));
  const mixed = await caseFrom(fileOf([...dated, { time: at(0) }, { time: at(72) }]));
  await writeSetting(mixed, 'zone', 'America/Denver');
  const { start, width, dateOnly } = await readTimeline(mixed, { query: '' }, signal);
  expect(new Set(dateOnly)).toEqual(new Set([0, (48 * width) / DAY]));
  expect(start + dateOnly.findIndex(Boolean) * width).toBe(START + DAY + 7 * HOUR);
  const onlyDates = await readTimeline(await caseFrom(fileOf(dated)), { query: '' }, signal);
  expect(onlyDates).toMatchObject({ width: DAY, dateOnly: [48], timed: [0] });
});

test('an empty case has an empty list and no timeline', async () => {
  const empty = await caseOf();
  expect(await rows({ query: 'fire', fold: 'copies' }, empty)).toEqual([]);
  expect((await readTimeline(empty, { query: '' }, signal)).timed).toEqual([]);
});

test('pages join up across the switch to a kept order, and see a later import', async () => {
  const many = await caseOf(
    Array.from({ length: 1100 }, (_, row) => ({ text: 'ash', time: START - (row >> 2) * HOUR })),
  );
  const paged = [950, 1000].map((offset) => rows({ query: 'ash' }, many, { offset, limit: 50 }));
  expect((await Promise.all(paged)).flat()).toEqual(
    await rows({ query: 'ash' }, many, { offset: 950, limit: 100 }),
  );
  await importArchives(many, [fileOf([{ id: 'late', text: 'ash' }])], {}, quietJob());
  expect(await rows({ query: 'ash' }, many, { offset: 1100, limit: 50 })).toMatchObject([
    { id: 'late' },
  ]);
});

test('a scan goes on while any request waits for it, and stops with the last', async () => {
  const [first, second] = [new AbortController(), new AbortController()];
  const scans: AbortSignal[] = [];
  const build = (_: unknown, stop: AbortSignal) => {
    scans.push(stop);
    return theCase.all(sql`SELECT count(*) FROM range(1000000000000) WHERE range % 7 = 3`, stop);
  };
  const [one, two] = [first, second].map((request) =>
    withKept(theCase, { name: 'endless', build }, async () => 'read', request.signal).catch(String),
  );
  await expect.poll(() => scans.length).toBe(1);
  await theCase.all(sql`SELECT 1`);
  first.abort('first');
  expect(await one).toBe('first');
  expect(scans[0].aborted).toBe(false);
  second.abort('second');
  expect(await two).toBe('second');
  expect(scans.map(({ aborted }) => aborted)).toEqual([true]);
});

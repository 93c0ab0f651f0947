import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { byDistance } from '../../core/clusters/centres.ts';
import { kMedoids, pairwise, silhouettes } from '../../core/clusters/filter/k-medoids.ts';
import { filterCase } from '../../core/clusters/filter/run.ts';
import { groupNearCopies } from '../../core/clusters/near-copies.ts';
import { NO_THREAD, placer } from '../../core/clusters/threads/extend.ts';
import { findThreads } from '../../core/clusters/threads/find.ts';
import { DEFAULT_BOILERPLATE, normaliser } from '../../core/clusters/threads/normalise.ts';
import { sharingSubject } from '../../core/clusters/threads/trim.ts';
import { allRows, cosine, fitStemSpace, vectoriser } from '../../core/clusters/vectors.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { countPosts } from '../../core/search/selection.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { caseOf } from '../support/cases.ts';
import { storyPosts } from './posts.ts';

const quiet = () => undefined;

function vectorsOf(texts: string[]) {
  const corpus = corpusOf(texts);
  const rows = allRows(corpus.size);
  return vectoriser(fitStemSpace(corpus, rows), corpus.terms)(corpus.tokens, rows);
}

function threadsOf(texts: string[], keep: 'trimmed' | 'all' = 'trimmed') {
  const day = new Float64Array(texts.length).fill(NaN);
  const sample = { texts, day, copies: new Uint32Array(texts.length).fill(1) };
  return findThreads(sample, { keep, wanted: 200, boilerplate: [], seed: 1 }, quiet);
}

describe('normalising', () => {
  test.each([
    ['Ask @ann or @bo http://x.example/a', 'ask usrusrusr or usrusrusr urlurlurl'],
    ['RT @ann: LIVE UPDATES: river rising via @news https://x.example', 'river rising urlurlurl'],
    ['I posted 12 photos on Facebook in the album Flood', 'flood'],
    ['The road to the hospi… https://x.example', 'the road to the urlurlurl'],
    ['#harlow: harlow: Harlow flood', '#harlow: flood'],
    ['the dam is breaking up', 'the dam is breaking up'],
    ['breaking', ''],
  ])('%s', (text, normal) => {
    expect(normaliser(DEFAULT_BOILERPLATE)(text)).toBe(normal);
  });

  test('a phrase is plain words, whatever marks it holds', () => {
    expect(normaliser(['(.+)+ [video]', ''])('[VIDEO] dam bursts')).toBe('dam bursts');
  });
});

describe('near-copies', () => {
  test('a retweet, a cut-off copy and the original are one group', () => {
    const original =
      'The council has closed the Kestrel bridge to all traffic until engineers have checked it';
    const texts = [original, 'Lunch was good', `RT @ann: ${original}`, `${original.slice(0, -8)}…`];
    expect([...groupNearCopies(corpusOf(texts))]).toEqual([0, 1, 0, 0]);
  });

  test('the index finds what comparing every pair finds', () => {
    const word = fc.constantFrom(...'ash dam ember flood gale hail mud rain silt tide'.split(' '));
    const text = fc.uniqueArray(word, { minLength: 1 }).map((words) => words.join(' '));
    fc.assert(
      fc.property(fc.uniqueArray(text, { maxLength: 25 }), (texts) => {
        const vectors = vectorsOf(texts);
        const groups = groupNearCopies(corpusOf(texts));
        groups.forEach((leader, row) => {
          const earlierLeaders = groups.filter((first, at) => first === at && at < row);
          const best = Math.max(0, ...Array.from(earlierLeaders, (at) => cosine(vectors, at, row)));
          if (leader === row) expect(best).toBeLessThan(0.8);
          else expect(cosine(vectors, leader, row)).toBeCloseTo(Math.max(best, 0.8), 5);
        });
      }),
    );
  });
});

describe('threads', () => {
  test('two unrelated unit vectors are each √½ from their centre', () => {
    const [members] = byDistance(vectorsOf(['ash', 'dam']), [[0, 1]]);
    expect(members.map(({ distance }) => distance.toFixed(4))).toEqual(['0.7071', '0.7071']);
  });

  test.each(['trimmed', 'all'] as const)('%s: no thread mixes stories', (keep) => {
    const posts = storyPosts(60);
    const { cards, threadOf } = threadsOf(
      posts.map(({ text }) => text),
      keep,
    );
    const stories = cards.map(
      (_, thread) =>
        new Set(posts.filter((_, row) => threadOf[row] === thread).map((p) => p.story)),
    );
    expect(new Set(stories.map(({ size }) => size))).toEqual(new Set([1]));
    expect(threadOf.filter((thread) => thread !== NO_THREAD).length).toBeGreaterThan(150);
    cards.forEach(({ nearest, farthest }, thread) => {
      for (const row of [...nearest, ...farthest]) expect(threadOf[row]).toBe(thread);
    });
  });

  test('trimming drops a post that has only one of its cluster’s common words', () => {
    const texts = [
      'photo bridge collapsed',
      'bridge collapsed today',
      'photo bridge',
      'photo cake',
    ];
    const once = new Uint32Array(texts.length).fill(1);
    expect(sharingSubject(vectorsOf(texts), [0, 1, 2, 3], once)).toEqual([0, 1, 2]);
  });

  test('a post outside the sample joins a thread of its story, and a stray one joins none', () => {
    const posts = storyPosts(60);
    const found = threadsOf(posts.map(({ text }) => text));
    const others = corpusOf([
      'Kestrel bridge collapsed highway closed engineers cracks',
      'zebra crossing',
    ]);
    const [bridge, stray] = placer(found.reach, others.terms)(others.tokens, allRows(2));
    expect(posts[found.cards[bridge].nearest[0]].story).toBe('bridge');
    expect(stray).toBe(NO_THREAD);
  });

  test.each([[[]], [['']], [['one post']], [['@a', '🙂', 'http://x.example']]])(
    '%j has none',
    (texts) => {
      expect(threadsOf(texts).cards).toEqual([]);
    },
  );
});

describe('the Tweet4act filter', () => {
  const points = [0, 1, 2, 10, 11, 15];
  const distances = pairwise(points.length, (a, b) => Math.abs(points[a] - points[b]));

  test('medoids are the middle points', () => {
    expect(
      kMedoids(distances, 2)
        .medoids.map((at) => points[at])
        .sort(),
    ).toEqual([1, 11]);
  });

  test('silhouettes are as worked by hand', () => {
    // 0 and 10 are 10 apart, and on average 1.5 and 8.5 from the others: -0.85 and -0.15.
    const [width] = silhouettes(distances, [
      [0, 3],
      [1, 2],
    ]);
    expect(width).toBeCloseTo(-0.5);
  });

  test('it keeps the given share of each story, with copies, and no stray post', async () => {
    const texts = storyPosts(20).map(({ text }) => text);
    const theCase = await caseOf([...texts, ...texts.map((text) => `RT @ann: ${text}`), 'zebra']);
    const { clusters, kept } = await filterCase(theCase, { k: 4, fraction: 0.25 }, quietJob());
    expect(clusters.map(({ size, kept }) => [size, kept])).toEqual(Array(4).fill([20, 5]));
    expect(kept).toBe(40);
    expect(await countPosts(theCase, { query: 'tweet4act:kept -zebra' })).toBe(40);
  });
});

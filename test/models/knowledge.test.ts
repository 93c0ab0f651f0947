import { expect, test } from 'vitest';
import { lemmatise } from '../../core/learning/features/lemmas.ts';
import { informationGain } from '../../core/learning/features/selection.ts';
import { describePosts } from '../../core/learning/features/sets.ts';
import { brownClusters } from '../../core/learning/knowledge/brown.ts';
import { buildLexicon, mergeLexicons } from '../../core/learning/knowledge/lexicon.ts';
import { tsne } from '../../core/learning/knowledge/tsne.ts';
import { trainVectors } from '../../core/learning/knowledge/word2vec.ts';
import { pick, seededRandom } from '../../core/random.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { rowsOf } from './support.ts';

function featuresOf(set, text: string, knowledge = {}) {
  const { names, rows } = describePosts(set, corpusOf([text]), knowledge);
  return Object.fromEntries(
    [...rows.columns].map((column, at) => [names[column], rows.values[at]]),
  );
}

const distance = (a: number[], b: number[]) => Math.hypot(...a.map((value, d) => value - b[d]));

test('lemmas leave out stop words, mentions and links', () => {
  const [{ lemmas }] = lemmatise(corpusOf(['@ann the children were evacuated https://a.example']));
  expect(lemmas).toEqual(['child', 'evacuate']);
});

test('a post has the six feature groups of Power et al.', () => {
  expect(featuresOf('power', '@ann @bo big #fire https://a.example')).toEqual({
    words: 5,
    mentions: 2,
    hashtags: 1,
    links: 1,
    'unigrams:big': 1,
    'unigrams:#fire': 1,
    'bigrams:big #fire': 1,
  });
});

test('a post has the features of Win and Aung', () => {
  const knowledge = {
    lexicon: [
      ['bridge', 2],
      ['bridge collapse', 1.5],
      ['haha', -3],
    ],
    clusters: [
      ['bridge', 7],
      ['collapse', 9],
    ],
  };
  expect(
    featuresOf('win-aung', '2 bridges collapsed haha #quake https://a.example', knowledge),
  ).toMatchObject({
    'cluster:7': 1,
    'cluster:7 9': 1,
    'count:disaster-terms': 2,
    'score:disaster-terms': 3.5,
    'count:uninformative-terms': 1,
    'score:uninformative-terms': 3,
    'term:bridge collapse': 1,
    'count:numerals': 1,
    'count:hashtags': 1,
    'hashtag:#quake': 1,
    'count:links': 1,
    'tag:NOUN': 1,
  });
});

test('information gain is one bit for a column that tells the class, and none for one that does not', () => {
  const rows = rowsOf([
    [1, 1],
    [1, 0],
    [0, 1],
    [0, 0],
  ]);
  expect([...informationGain({ rows, labels: [0, 0, 1, 1], classes: 2 })]).toEqual([1, 0]);
});

test('a lexicon scores terms by their rates on the two sides, and merges by the mean', () => {
  const posts = [...Array(7).fill('flood'), 'lol', 'flood', ...Array(7).fill('lol')];
  const lexicon = buildLexicon(
    posts.map((lemma) => ({ lemmas: [lemma], tags: [] })),
    posts.map((_, row) => row < 8),
  );
  // (7 + 1) / (1 + 1) is 2 bits.
  expect(lexicon).toEqual([
    { term: 'flood', score: 2, informative: 7, other: 1 },
    { term: 'lol', score: -2, informative: 1, other: 7 },
  ]);
  const [merged] = mergeLexicons([
    lexicon,
    [{ term: 'flood', score: 4, informative: 9, other: 0 }],
  ]);
  expect(merged).toEqual({ term: 'flood', score: 3, informative: 16, other: 1 });
});

test('Brown clusters join words that keep the same company', () => {
  const random = seededRandom(1);
  const kinds = [
    ['red', 'blue', 'grey'],
    ['car', 'bus', 'van'],
    ['stops', 'turns', 'waits'],
  ];
  const sentences = Array.from({ length: 200 }, () => kinds.map((words) => pick(words, random)));
  const clusters = brownClusters(
    sentences.map((words) => [...words, pick(kinds[0], random)]),
    3,
    1,
  );
  expect(kinds.map((words) => new Set(words.map((word) => clusters.get(word))).size)).toEqual([
    1, 1, 1,
  ]);
  expect(new Set(clusters.values()).size).toBe(3);
});

test('words of one topic get near vectors, and stay near under t-SNE', () => {
  const random = seededRandom(1);
  const topics = ['a', 'b'].map((name) => Array.from({ length: 20 }, (_, at) => name + at));
  const sentences = Array.from({ length: 1000 }, (_, at) =>
    Array.from({ length: 12 }, () => pick(topics[at % 2], random)),
  );
  const trained = trainVectors(sentences, { dimensions: 12, window: 5, leastCount: 1, epochs: 5 });
  const words = [...trained.keys()];
  for (const vectors of [[...trained.values()], tsne([...trained.values()], 2)]) {
    const nearest = vectors.map((own, at) => {
      const distances = vectors.map((other, to) => (to === at ? Infinity : distance(own, other)));
      return words[distances.indexOf(Math.min(...distances))];
    });
    expect(nearest.map((word) => word[0])).toEqual(words.map((word) => word[0]));
  }
});

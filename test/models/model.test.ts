import { describe, expect, test } from 'vitest';
import { shippedKnowledge } from '../../core/learning/knowledge/shipped.ts';
import { softmax } from '../../core/learning/learners/classifier.ts';
import { indices } from '../../core/learning/learners/rows.ts';
import { explainText } from '../../core/learning/model/explain.ts';
import { formatModel, parseModel } from '../../core/learning/model/file.ts';
import { scoreCorpus } from '../../core/learning/model/score.ts';
import { SHIPPED_MODELS, shippedModel } from '../../core/learning/model/shipped.ts';
import { assembleModel } from '../../core/learning/training/assemble.ts';
import { recipeOf } from '../../core/learning/training/recipe.ts';
import { scoreFitted, Trainer } from '../../core/learning/training/trainer.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { CARD, labelled, topicPosts } from './support.ts';

const POSTS = [
  {
    text: 'RT @county_police: 2 lanes closed closed! #traffic https://road.example/x9',
    label: 'roads',
  },
  { text: 'my zebra ate seventeen marmalade sandwiches 😀', label: 'pets' },
  ...topicPosts(60),
];

function train(choices = {}, starts = []) {
  const trainer = new Trainer(labelled(POSTS), recipeOf(choices), {
    starts,
    past: shippedKnowledge(),
  });
  const rows = indices(50);
  const fitted = trainer.fit(rows);
  return {
    fitted,
    text: formatModel(assembleModel(trainer, fitted, rows, { card: CARD, sharpness: 1 })),
  };
}

function labelOf(name: string, text: string) {
  const { labels, predicted } = scoreCorpus(shippedModel(name), corpusOf([text]));
  return labels[predicted[0]];
}

test.each([
  [{}, []],
  [{ learner: 'logistic' }, ['type', 'fire']],
  [{ learner: 'forest' }, []],
  [{ learner: 'bayes' }, []],
  [{ features: 'power', learner: 'boosting' }, []],
  [{ features: 'win-aung', informative: 'roads' }, []],
  [{ features: 'words', learner: 'tree' }, []],
  [{ features: 'embeddings' }, []],
])('a saved model gives the probabilities that were tested: %o from %o', (choices, starts) => {
  const { fitted, text } = train(choices, starts.map(shippedModel));
  // In reverse, so that the words have other ids than in training.
  const corpus = corpusOf(POSTS.map((post) => post.text).reverse());
  const expected = softmax(scoreFitted(fitted, indices(POSTS.length).reverse()), 2);
  const { probabilities } = scoreCorpus(parseModel(text, 'saved'), corpus);
  expect([...probabilities]).toEqual([...expected].map((share) => expect.closeTo(share, 2)));
});

test.each(['afterword', 'power', 'words'])(
  'a model on %s holds no handle, link or phrase of one post',
  (features) => {
    expect(train({ features }).text).not.toMatch(
      /county_police|road\.example|zebra (ate|eat)|seventeen marmalad/,
    );
  },
);

test('a model that starts from a shipped one knows what its few labels never showed', () => {
  const posts = labelled([
    { text: 'smoke over the ridge', label: 'Real' },
    { text: 'this album is fire', label: 'figurative' },
    { text: 'Crews battle a warehouse blaze', label: 'Real' },
    { text: 'the coach got fired', label: 'figurative' },
  ]);
  const trainer = new Trainer(posts, recipeOf(), { starts: [shippedModel('fire')] });
  const [blaze, , sacking] = scoreFitted(trainer.fit([0, 1]), [2, 3]);
  expect(blaze).toBeGreaterThan(0.3);
  expect(sacking).toBeLessThan(-0.3);
});

describe('a damaged file', () => {
  const changed = (text: string, change) => {
    const content = JSON.parse(text);
    change(content);
    return JSON.stringify(content);
  };
  const linear = train().text;
  const trees = train({ learner: 'tree' }).text;

  test.each([
    ['is not a model', '{"a": 1}', /not an Afterword model/],
    ['is empty', '', /not an Afterword model/],
    ['is cut short', linear.slice(0, 500), /cut short/],
    ['is newer', changed(linear, (model) => (model.version = 2)), /another version/],
    ['lacks a weight', changed(linear, (model) => model.classifier.weights.pop()), /do not match/],
    [
      'has text for a weight',
      changed(linear, (model) => (model.classifier.weights[0] = 'x')),
      /list of numbers/,
    ],
    ['repeats a label', changed(linear, (model) => (model.labels = ['a', 'a'])), /repeated/],
    [
      'has a tree that loops',
      changed(trees, (model) => (model.classifier.trees[0][0].low = 0)),
      /do not match/,
    ],
  ])('that %s is refused by name', (_, text, cause) => {
    expect(() => parseModel(text, 'theirs.json')).toThrow(
      new RegExp(`^theirs.json: .*${cause.source}`),
    );
  });
});

describe('the shipped models', () => {
  test.each([
    ['fire', 'Two units on Alder Road were gutted by a blaze overnight', 'real'],
    ['fire', 'a ute is burning beside the motorway, smoke across both lanes', 'real'],
    ['fire', 'their second album is absolute fire', 'other'],
    ['fire', 'The board fired the coach this morning', 'other'],
    ['fire', 'Three dead and homes destroyed as the river floods', 'other'],
    ['literal', 'Creek has flooded the caravan park, people are being evacuated', 'real'],
    ['literal', 'my inbox is flooded with spam', 'other'],
    ['informative', 'Route 12 bridge closed, 300 homes evacuated https://a.example', 'informative'],
    ['informative', 'omg i love this song so much lol', 'other'],
    ['type', 'Please donate blankets to the relief centre', 'donations'],
    ['type', 'Our thoughts and prayers are with the families', 'sympathy'],
    ['type', 'ugh this dumb cyclone ruined my weekend', 'other'],
    ['relief', 'Families in the hill villages urgently need tents and clean water', 'need'],
    ['relief', 'Two lorries of rice and blankets were handed out at the school', 'goods'],
    ['relief', 'A shelter is now open at the sports hall', 'service'],
    ['relief', 'The bank pledges $2 million to the flood appeal', 'money'],
  ])('%s calls “%s” %s', (name, text, label) => {
    expect(labelOf(name, text)).toBe(label);
  });

  test.each(SHIPPED_MODELS)('%s has a full card', (name) => {
    const { card } = shippedModel(name);
    expect(
      [card.scores, card.data, card.limits, card.curves].map(({ length }) => length),
    ).not.toContain(0);
  });

  test.each([...SHIPPED_MODELS, 'relief'])('%s has no handle or link', (name) => {
    const { names, vocabulary } = shippedModel(name);
    expect([...names, ...vocabulary].filter((text) => /@|\/\/|www\./.test(text))).toEqual([]);
  });

  test('posts in unknown words, or in none, are labelled and marked unfamiliar', () => {
    const texts = ['zxqv wrrlop qqyth', '', 'the bridge is closed'];
    const { unfamiliar, probabilities } = scoreCorpus(shippedModel('informative'), corpusOf(texts));
    expect([...unfamiliar]).toEqual([1, 1, 0]);
    expect(probabilities[2] + probabilities[3]).toBeCloseTo(1);
  });

  test('a prediction is explained by the word that drove it', () => {
    const { label, words } = explainText(shippedModel('type'), 'You can Donate at the hall');
    expect(label).toBe('donations');
    expect(words[0]).toMatchObject({ word: 'donate', places: [{ start: 8, end: 14 }] });
  });
});

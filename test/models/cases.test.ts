import { isDeepStrictEqual } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import { hazardNamed } from '../../core/hazards/hazards.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { addLabels } from '../../core/labels/store.ts';
import { analysis } from '../../core/learning/analysis.ts';
import { listModels } from '../../core/learning/catalogue.ts';
import { classifyCase, ensureClassified } from '../../core/learning/classify.ts';
import { latestResult } from '../../core/case/results.ts';
import { classificationOf } from '../../core/learning/store/predictions.ts';
import { exclude, undoExclusion } from '../../core/questions/exclusions/exclusions.ts';
import { evaluateCase } from '../../core/learning/evaluate.ts';
import { experimentSchema } from '../../core/learning/experiments/experiment.ts';
import { explainPost } from '../../core/learning/explain.ts';
import { extendLexicon, readLexicon } from '../../core/learning/lexicon.ts';
import { correctLabel, surestMistakes } from '../../core/learning/mistakes.ts';
import { retrainModel, trainCase } from '../../core/learning/train.ts';
import { recipeOf } from '../../core/learning/training/recipe.ts';
import {
  confusedPosts,
  mistakenPosts,
  postsAtThreshold,
} from '../../core/present/models/queries.ts';
import { countPosts } from '../../core/search/selection.ts';
import { sql } from '../../core/case/sql.ts';
import { indices } from '../../core/learning/learners/rows.ts';
import { shippedModel } from '../../core/learning/model/shipped.ts';
import { readColumns } from '../../core/case/read-columns.ts';
import { scoreCorpus } from '../../core/learning/model/score.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { archiveOf, caseOf } from '../support/cases.ts';
import { labelledArchive, topicPosts } from './support.ts';

const job = quietJob();
const QUICK = recipeOf({ features: 'power' });

async function label(theCase, task: string, labels: string[]) {
  const seqs = await theCase.value(sql`SELECT list(seq ORDER BY seq) FROM posts`);
  await theCase.write('label', {}, (transaction) =>
    addLabels(transaction, { task, how: 'import', seqs, labels }),
  );
}

async function labelledCase(posts: { text: string; label: string }[]) {
  const theCase = await caseOf(posts);
  await label(
    theCase,
    'topic',
    posts.map((post) => post.label),
  );
  return theCase;
}

test('every figure of a trained model leads to just its posts, and corrections are learned', async () => {
  const theCase = await labelledCase(topicPosts(80, { wrongEvery: 20 }));
  const { name, evaluation } = await trainCase(theCase, { task: 'Topic', recipe: QUICK }, job);
  const { labels, metrics, thresholds } = evaluation;
  const [[, missed], [falseAlarms]] = metrics.confusion;
  expect(missed).toBeGreaterThan(0);
  expect(await countPosts(theCase, confusedPosts(name, labels[0], labels[1]))).toBe(missed);
  expect(await countPosts(theCase, mistakenPosts(name, labels))).toBe(missed + falseAlarms);
  const { threshold, posts } = thresholds[0][30];
  expect(await countPosts(theCase, postsAtThreshold(name, labels[0], threshold))).toBe(posts);

  const [{ post, guess }] = await surestMistakes(theCase, name, 1);
  const probabilityOfGuess = async () => {
    const [{ probabilities }] = await explainPost(theCase, post.seq, job);
    return probabilities.find((each) => each.label === guess).probability;
  };
  const before = await probabilityOfGuess();
  await correctLabel(theCase, { model: name, seq: post.seq, label: guess });
  expect((await listModels(theCase))[0].training.labelsChanged).toBe(true);
  await retrainModel(theCase, name, job);
  expect(await probabilityOfGuess()).toBeGreaterThan(before + 0.1);
});

test.each([
  ['one label', topicPosts(30, { topics: 1 }), /Every labelled post of "topic" is "roads"/],
  ['too few labels', topicPosts(6), /Too few labels in "topic" \(3 roads, 3 pets/],
  [
    'only copies',
    Array(20).fill(topicPosts(2)).flat(),
    /Too few labels in "topic" \(1 roads, 1 pets/,
  ],
])('training on %s is refused', async (_, posts, message) => {
  await expect(
    trainCase(await labelledCase(posts), { task: 'topic', recipe: QUICK }, job),
  ).rejects.toThrow(message);
});

test('a cancelled run leaves the earlier predictions', async () => {
  const theCase = await caseOf(['The bridge is closed', 'lol']);
  await classifyCase(theCase, 'informative', job);
  const controller = new AbortController();
  const progress = (stage: string) => stage.startsWith('Classifying') && controller.abort();
  await expect(
    classifyCase(theCase, 'informative', { signal: controller.signal, progress }),
  ).rejects.toThrow();
  expect(await theCase.value(sql`SELECT count(*) FROM predictions`)).toBe(2);
});

test('posts that are streamed through workers get the scores that they get at once', async () => {
  const texts = indices(20_000).map(
    (row) => `@u${row} bridge ${row % 7} closed ${'lol '.repeat(row % 3)}`,
  );
  const theCase = await caseOf(texts);
  await classifyCase(theCase, 'informative', job);
  const { probabilities } = await readColumns(
    theCase,
    sql`SELECT probabilities FROM predictions ORDER BY seq`,
  );
  const direct = scoreCorpus(shippedModel('informative'), corpusOf(texts));
  expect(isDeepStrictEqual([...probabilities.values], [...direct.probabilities])).toBe(true);
});

test('an exclusion keeps the predictions, and undoing one scores the posts that it brings back', async () => {
  const theCase = await caseOf(['Bridge closed, 3 dead', 'lol giveaway', 'lovely day', 'spam']);
  const counted = async () => {
    await ensureClassified(theCase, 'informative', job);
    const { value } = await latestResult(theCase, 'classify', 'informative');
    const { run } = await classificationOf(theCase, 'informative');
    return { run, posts: value.counts.informative + value.counts.other };
  };
  const spam = await exclude(theCase, { query: 'spam' });
  expect(await counted()).toEqual({ run: 1, posts: 3 });
  await exclude(theCase, { query: 'giveaway' });
  expect(await counted()).toEqual({ run: 1, posts: 2 });
  await undoExclusion(theCase, spam.id);
  expect(await counted()).toEqual({ run: 2, posts: 3 });
});

describe('experiments', () => {
  let theCase;
  const run = (options) =>
    evaluateCase(
      theCase,
      experimentSchema.parse({ task: 'topic', recipe: QUICK, ...options }),
      job,
    );

  beforeAll(async () => {
    theCase = await caseOf();
    const [north, south] = [1, 2].map((seed) => topicPosts(45, { topics: 3, seed }));
    // In the third file the labels mean the opposite.
    const contrary = topicPosts(45, { topics: 3, seed: 3, wrongEvery: 1 });
    const files = Object.entries({ north, south, west: contrary }).map(([name, posts], at) =>
      labelledArchive(
        posts.map(({ text }) => ({ text })),
        `${name}.csv`,
        100 * (at + 1),
      ),
    );
    await importArchives(theCase, files, {}, job);
    await label(
      theCase,
      'topic',
      [...north, ...south, ...contrary].map((post) => post.label),
    );
    const plain = [...north, ...south].map((post) => post.label).concat(contrary.map(() => ''));
    await label(theCase, 'plain', plain);
    await label(
      theCase,
      'useful',
      plain.map((name) => name && (name === 'snacks' ? 'no' : 'yes')),
    );
  });

  test('the cross-event matrix trains on the row and tests on the column', async () => {
    const [{ rows }] = (await run({ experiment: 'events' })).tables;
    expect(rows.map((row) => row.slice(1).map((score) => score > 0.6))).toEqual([
      [true, true, false],
      [true, true, false],
      [false, false, true],
    ]);
  });

  test('cross-domain trains on the chosen files only', async () => {
    const [{ rows }] = (await run({ experiment: 'domain', trainOn: ['North'] })).tables;
    expect(rows.map(([name, , accuracy]) => [name, accuracy > 0.6])).toEqual([
      ['south.csv', true],
      ['west.csv', false],
    ]);
    await expect(run({ experiment: 'domain', trainOn: ['east'] })).rejects.toThrow(
      /Choose from north.csv/,
    );
  });

  test('two layers type only the informative posts', async () => {
    const recipe = { ...QUICK, informative: 'YES' };
    const [{ rows }] = (
      await run({ experiment: 'layers', task: 'useful', secondTask: 'plain', recipe })
    ).tables;
    expect(rows.map(([, posts]) => posts)).toEqual(['90', '60', '90']);
    expect(rows[2][2]).toBeGreaterThan(0.8);
  });

  test.each([
    ['transductive', 3],
    ['balance', 3],
    ['learners', 5],
  ])('%s compares its alternatives', async (experiment, count) => {
    const [{ rows }] = (await run({ experiment, task: 'useful' })).tables;
    expect(rows.length).toBeGreaterThanOrEqual(count);
    expect(JSON.stringify(rows)).not.toContain('null');
  });

  test('the lexicon takes in the case’s own terms', async () => {
    await extendLexicon(theCase, { task: 'useful', informative: 'yes' }, job);
    const { entries } = await readLexicon(theCase);
    expect(entries.find(({ term }) => term === 'kennel').score).toBeGreaterThan(1);
    expect(entries.find(({ term }) => term === 'waffle').score).toBeLessThan(-1);
  });
});

describe('the report', () => {
  const review = async (theCase) => {
    await analysis.run(theCase, hazardNamed('flood'), job);
    return analysis.sections(theCase);
  };

  test('counts types, and needs without their copies', async () => {
    const towns = ['Alder', 'Birch', 'Cedar', 'Dunmore', 'Elm', 'Fenwick'];
    const theCase = await caseOf(
      towns.flatMap((town) => [
        `Relief centre in ${town} urgently needs donations of bottled water, give if you can`,
        `RT @aid: Relief centre in ${town} urgently needs donations of bottled water, give if you can`,
        `Volunteers are offering free meals to flood victims in ${town}, donations welcome`,
        ...[1, 2, 3, 4].map(
          (n) => `Warning: evacuate ${town} now, the river is expected to rise ${n} metres`,
        ),
      ]),
    );
    const [types, needs] = await review(theCase);
    expect(types.findings[0].text).toContain(
      'warnings and advice (about 24 posts), and then donations and help (about 18 posts)',
    );
    expect(await countPosts(theCase, types.findings[0].cite)).toBe(24);
    expect(needs.findings[0].text).toContain(
      '6 different posts asked for help, most often for water (6)',
    );
    expect(needs.blocks[0].rows.map(({ cells }) => cells)).toContainEqual(['Food', 0, 6]);
    expect(await countPosts(theCase, { query: 'need:water' })).toBe(12);
    expect(await countPosts(theCase, { query: 'need:food OR need:money' })).toBe(0);

    await importArchives(
      theCase,
      [archiveOf([{ text: 'One more post', author: 'late' }], 'more.csv')],
      {},
      job,
    );
    expect((await analysis.sections(theCase)).map(({ stale }) => stale)).toEqual([true, true]);
  });

  test('has nothing to say of an empty case', async () => {
    expect(await review(await caseOf())).toEqual([]);
  });
});

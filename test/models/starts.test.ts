import { describe, expect, test } from 'vitest';
import { sql } from '../../core/case/sql.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { addLabels } from '../../core/labels/store.ts';
import { trainCase } from '../../core/learning/train.ts';
import { trainerForTask } from '../../core/learning/training/basis.ts';
import { recipeOf } from '../../core/learning/training/recipe.ts';
import { readWritten } from '../../scripts/models/written.ts';
import { caseOf } from '../support/cases.ts';
import { labelled, topicPosts } from './support.ts';

describe('posts that the shipped models learned from', () => {
  const learned = ['eyewitness', 'ngo'].flatMap((label) =>
    // Retweeted and in capitals, a post is still the same post.
    readWritten(label)
      .slice(0, 15)
      .map((text) => ({ text: `RT @copier: ${text.toUpperCase()}`, label })),
  );
  const train = async (posts, choices = {}) => {
    const theCase = await caseOf(posts);
    const seqs = await theCase.value(sql`SELECT list(seq ORDER BY seq) FROM posts`);
    const labels = posts.map((post) => post.label);
    await theCase.write('label', {}, (transaction) =>
      addLabels(transaction, { task: 'topic', how: 'import', seqs, labels }),
    );
    return trainCase(theCase, { task: 'topic', recipe: recipeOf(choices) }, quietJob());
  };

  test('are scored by default as if there were no shipped model', async () => {
    const [usual, alone] = [await train(learned), await train(learned, { start: [] })];
    expect(usual.recipe.start).toEqual([]);
    expect(usual.evaluation).toEqual(alone.evaluation);
    expect(usual.notes.join()).toMatch(/learned from 30 posts .* labels alone/);
  });

  test('are said to flatter a start that the analyst asks for', async () => {
    const { recipe, notes } = await train(learned, { start: ['source'] });
    expect(recipe.start).toEqual(['source']);
    expect(notes.join()).toMatch(/flatters/);
  });

  test('do not cost a task its start when they are few', () => {
    const posts = labelled([...topicPosts(60), { ...learned[0], label: 'pets' }]);
    const { trainer, notes } = trainerForTask(recipeOf(), 'topic', posts, []);
    expect(trainer.recipe.start).toEqual(['informative', 'type']);
    expect(notes).toEqual([]);
  });
});

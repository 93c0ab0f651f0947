import { expect, test } from 'vitest';
import { addLabels } from '../../core/labels/store.ts';
import { HOUR } from '../../core/present/format.ts';
import { topicChart } from '../../core/present/questions/topics.ts';
import { topicComparison } from '../../core/questions/topics/compare.ts';
import { namedTopics, removeTopic, saveTopic } from '../../core/questions/topics/topics.ts';
import { wideningTerms } from '../../core/questions/topics/widen.ts';
import { countPosts } from '../../core/search/selection.ts';
import { caseOf, START } from '../support/cases.ts';

/** Twenty posts an hour for 40 hours. In hour 10, five are about the power. */
const twoDays = () =>
  caseOf(
    Array.from({ length: 800 }, (_, index) => {
      const isPower = index >= 200 && index < 205;
      const text = isPower
        ? `blackout, got candles ${index}`
        : index < 3
          ? `candles lit ${index}`
          : `chat ${index}`;
      return { text, time: START + (index * HOUR) / 20 };
    }),
  );

test('topics are compared by count and by share, and each point leads to its posts', async () => {
  const theCase = await twoDays();
  expect(await topicComparison.read(theCase)).toMatchObject({
    isUsual: true,
    topics: [{ name: 'Power' }],
  });
  await saveTopic(theCase, { name: 'Dark', query: 'blackout' });
  const comparison = await topicComparison.read(theCase);
  expect(comparison).toMatchObject({
    width: HOUR,
    topics: [{ name: 'Dark', posts: 5, share: 5 / 800, peak: START + 10 * HOUR }],
  });
  const [counts, shares] = (['count', 'share'] as const).map(
    (measure) => topicChart(comparison, measure).series[0],
  );
  expect([counts.y[10], shares.y[10]]).toEqual([5, 0.25]);
  expect(await countPosts(theCase, counts.posts![10]!)).toBe(5);
  expect(await wideningTerms(theCase, 'blackout')).toEqual([{ word: 'candles', adds: 3 }]);
});

test('a topic of labelled posts follows the labels', async () => {
  const theCase = await caseOf(['one', 'two']);
  const label = (seq: number) =>
    theCase.write('label', {}, (tx) =>
      addLabels(tx, { task: 'need', how: 'import', seqs: [seq], labels: 'food' }),
    );
  await label(0);
  await saveTopic(theCase, { name: 'Food', query: 'label:need=food' });
  expect((await topicComparison.read(theCase)).topics[0].posts).toBe(1);
  await label(1);
  expect((await topicComparison.read(theCase)).topics[0].posts).toBe(2);
});

test('renaming keeps a topic’s place, and never overwrites another', async () => {
  const theCase = await caseOf(['one']);
  await saveTopic(theCase, { name: 'A', query: 'a' });
  await saveTopic(theCase, { name: 'B', query: 'b' });
  await saveTopic(theCase, { name: 'C', query: 'c' }, 'a');
  await expect(saveTopic(theCase, { name: 'b', query: 'x' }, 'C')).rejects.toThrow(
    'already a topic',
  );
  await expect(removeTopic(theCase, 'A')).rejects.toThrow('no topic');
  expect(await namedTopics(theCase)).toEqual([
    { name: 'C', query: 'c' },
    { name: 'B', query: 'b' },
  ]);
});

import { expect, test } from 'vitest';
import { quietJob } from '../../core/jobs/job.ts';
import { classifyCase } from '../../core/learning/classify.ts';
import { postsQuery } from '../../core/present/query.ts';
import { correctShares } from '../../core/questions/checks/estimate.ts';
import { checkedShares, recordChecks, spotCheck } from '../../core/questions/checks/shares.ts';
import { readCheckSheet } from '../../core/questions/checks/sheet.ts';
import { exclude } from '../../core/questions/exclusions/exclusions.ts';
import { seededRandom } from '../../core/random.ts';
import { caseOf } from '../support/cases.ts';
import { scratchFile } from '../support/scratch.ts';

const times = (count: number, label: string) => Array<string>(count).fill(label);

test('a worked example', () => {
  const [yes] = correctShares([
    { label: 'yes', posts: 209, checked: [...times(5, 'yes'), ...times(4, 'no')] },
    { label: 'no', posts: 791, checked: [...times(2, 'yes'), ...times(47, 'no')] },
  ]);
  // 5 + 200 × 5.5/10 of the first stratum, and 2 + 742 × 2.5/50 of the second.
  expect(yes.share).toBeCloseTo((115 + 39.1) / 1000);
  expect(yes.modelShare).toBe(0.209);
});

test('reading every post leaves no doubt', () => {
  const [yes] = correctShares([
    { label: 'yes', posts: 3, checked: ['yes', 'no', 'no'] },
    { label: 'no', posts: 1, checked: ['no'] },
  ]);
  expect(yes).toMatchObject({ share: 0.25, low: 0.25, high: 0.25 });
});

test('the interval holds the true share about 19 times in 20, though the model is far out', () => {
  const random = seededRandom(1);
  // The model says 40%. It is right about half of those, and misses 5% of the rest.
  const truth = 0.4 * 0.5 + 0.6 * 0.05;
  let held = 0;
  for (let trial = 0; trial < 2000; trial++) {
    const strata = [
      { label: 'yes', posts: 40_000, checked: [] as string[] },
      { label: 'no', posts: 60_000, checked: [] as string[] },
    ];
    for (let post = 0; post < 50; post++) {
      const stratum = random() < 0.4 ? 0 : 1;
      strata[stratum].checked.push(random() < [0.5, 0.05][stratum] ? 'yes' : 'no');
    }
    const [{ low, high }] = correctShares(strata);
    if (low <= truth && truth <= high) held++;
  }
  expect(held / 2000).toBeGreaterThan(0.93);
  expect(held / 2000).toBeLessThan(0.98);
});

test('shares count as checked from 30 decided posts of the random sample that are still in play', async () => {
  const theCase = await caseOf(Array.from({ length: 200 }, (_, index) => `lunch number ${index}`));
  await classifyCase(theCase, 'informative', quietJob());
  const seqs = (await spotCheck(theCase, 'informative', 40)).next.map(({ seq }) => seq);
  expect(Math.max(...seqs)).toBeGreaterThan(150);
  const answer = (some: number[], label: string) =>
    recordChecks(
      theCase,
      'informative',
      some.map((seq) => ({ seq, label })),
    );

  await answer(seqs.slice(0, 29), 'informative');
  await answer([seqs[29]], 'unsure');
  // A post picked from further on is no random draw until those before it have been read.
  await answer([seqs[39]], 'informative');
  expect(await checkedShares(theCase, 'informative')).toBeUndefined();

  await readCheckSheet(
    theCase,
    'informative',
    scratchFile('sheet.csv', `My sample\n\nLabel;Post\n INFORMATIVE ;${seqs[30]}\n;${seqs[31]}`),
  );
  const result = await checkedShares(theCase, 'informative');
  expect(result).toMatchObject({ checked: 30, total: 200 });
  expect(result!.shares.find(({ label }) => label === 'informative')!.share).toBeGreaterThan(0.9);

  await exclude(theCase, { query: postsQuery([seqs[0]]) });
  expect(await checkedShares(theCase, 'informative')).toBeUndefined();
  await expect(answer([seqs[31]], 'maybe')).rejects.toThrow('no label "maybe"');
});

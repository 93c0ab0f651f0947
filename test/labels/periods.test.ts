import { expect, test } from 'vitest';
import { listHazards } from '../../core/hazards/hazards.ts';
import { periodOfStems, shippedDictionary } from '../../core/periods/dictionary.ts';
import { scoreByRules } from '../../core/periods/rules.ts';
import { classifyPeriods } from '../../core/periods/classify.ts';
import { periodsOverTime } from '../../core/periods/over-time.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { HOUR, MINUTE } from '../../core/present/format.ts';
import { caseOf, START } from '../support/cases.ts';
import { withTimeline } from '../../core/periods/timeline.ts';
import { transitionsOf } from '../../core/periods/transitions.ts';

const dictionary = periodOfStems({ pre: ['warning'], during: ['now'], post: ['donate'] });

test.each([
  ['The storm will hit the coast', 'pre', ['will 1 auxiliary pre', 'hit 0.5 tense pre']],
  [
    'The trees are falling now',
    'during',
    ['are 1 auxiliary during', 'falling 0.5 tense during', 'now 1 dictionary during'],
  ],
  [
    'They donated and we cleaned the hall',
    'post',
    ['donated 1 dictionary post', 'cleaned 0.5 tense post'],
  ],
  ['Donations now', 'during', ['Donations 1 dictionary post', 'now 1 dictionary during']],
  ['#warning now', 'pre', ['warning 1 dictionary pre', 'now 1 dictionary during']],
  ['', 'pre', []],
])('the rules put "%s" in %s', (text, period, reasons) => {
  const score = scoreByRules(text, dictionary);
  expect(score.reasons.map((r) => `${r.word} ${r.points} ${r.rule} ${r.period}`)).toEqual(reasons);
  expect(score.period).toBe(period);
});

test('no shipped dictionary has a word in two periods, and such an edit is refused', () => {
  for (const { name } of listHazards()) {
    expect(periodOfStems(shippedDictionary(name)).size).toBeGreaterThan(40);
  }
  expect(() => periodOfStems({ pre: ['flood'], during: ['flooding'], post: [] })).toThrow('both');
});

test('the time settles a doubtful post, but not a clear or an undated one', () => {
  const [pre, post, doubtful] = [
    [0.9, 0.05, 0.05],
    [0.001, 0.001, 0.998],
    [0.3, 0.4, 0.3],
  ];
  const rows = [
    ...Array(60).fill(pre),
    ...Array(60).fill(post),
    doubtful,
    doubtful,
    doubtful,
    post,
  ];
  const time = Float64Array.from([...Array(120).keys(), 20, 100, NaN, 20]);
  const probabilities = withTimeline(Float32Array.from(rows.flat()), time);
  const winner = (row: number) => {
    const own = [...probabilities.subarray(3 * row, 3 * row + 3)];
    return own.indexOf(Math.max(...own));
  };
  expect([120, 121, 122, 123].map(winner)).toEqual([0, 2, 1, 2]);
});

test('transitions fall where the majority changes, and a sudden event has only one', () => {
  const stretches = (counts: number[][]) => counts.map((each, start) => ({ start, counts: each }));
  const [pre, during, post] = [
    [20, 3, 1],
    [4, 20, 5],
    [0, 5, 20],
  ];
  expect(transitionsOf(stretches([pre, pre, during, post, during, post, post]))).toEqual([
    { from: 'pre', to: 'during', time: 2 },
    { from: 'during', to: 'post', time: 3 },
  ]);
  expect(transitionsOf(stretches([[2, 1, 0], during, post]))).toEqual([
    { from: 'during', to: 'post', time: 2 },
  ]);
  expect(transitionsOf([])).toEqual([]);
});

test.each([0, 8])(
  'a turn after %i silent hours is placed at their end, and names any gap',
  async (hours) => {
    const [shaking, giving] = [
      'The roof is shaking right now',
      'Please donate to help survivors rebuild',
    ];
    const resumed = START + (24 + hours) * HOUR;
    const day = (text: string, start: number) =>
      Array.from({ length: 24 * 60 }, (_, minute) => ({ text, time: start + minute * MINUTE }));
    const theCase = await caseOf([...day(giving, resumed), ...day(shaking, START)]);
    await classifyPeriods(theCase, 'period', quietJob());
    const [turn] = (await periodsOverTime(theCase, 'period'))!.transitions;
    expect(turn).toMatchObject({ from: 'during', to: 'post', time: resumed });
    expect(Math.round(turn.gap ? (turn.gap.end - turn.gap.start) / HOUR : 0)).toBe(hours);
  },
);

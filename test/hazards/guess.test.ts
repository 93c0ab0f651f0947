import { expect, test } from 'vitest';
import { writeSetting } from '../../core/case/settings.ts';
import { hazardOf } from '../../core/hazards/guess.ts';
import { hazardNamed } from '../../core/hazards/hazards.ts';
import { caseOf } from '../support/cases.ts';

const times = (count, text) => Array(count).fill(text);

test.each([
  ['flood', [...times(30, 'Stay safe #rivertonfloods'), ...times(5, 'A storm is coming')]],
  ['earthquake', times(10, 'Fuerte SISMO en la costa')],
  ['general', [...times(90, 'Train derailed'), ...times(5, 'Firefighters at the train')]],
  ['general', []],
])('guesses %s', async (name, posts) => {
  expect((await hazardOf(await caseOf(posts))).name).toBe(name);
});

test("the analyst's choice overrules the guess", async () => {
  const theCase = await caseOf(times(10, 'Flooding here'));
  await writeSetting(theCase, 'hazard', hazardNamed('Typhoon').name);
  expect((await hazardOf(theCase)).name).toBe('cyclone');
});

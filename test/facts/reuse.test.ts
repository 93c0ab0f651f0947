import { afterAll, expect, test } from 'vitest';
import { raw } from '../../core/case/sql.ts';
import { ensureExtracted, extractFacts } from '../../core/facts/extract.ts';
import { hazardOf } from '../../core/hazards/guess.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { stopWorkers } from '../../core/jobs/pool.ts';
import { locatePosts } from '../../core/places/locate.ts';
import { exclude, undoExclusion } from '../../core/questions/exclusions/exclusions.ts';
import { caseOf } from '../support/cases.ts';
import { STORM } from './storm.ts';

afterAll(stopWorkers);

const job = quietJob();
const POSTS = [
  { text: 'Landslide leaves 31 dead in Nepal', author: 'first' },
  'Landslide leaves 31 dead in Nepal',
  ...STORM,
  ...Array.from({ length: 200 }, (_, at) => `Giveaway number ${at} in Miami`),
  ...Array<string>(20_000).fill('Quiet night'),
];

test('after an exclusion from a large case, what is kept is what a new reading finds', async () => {
  const theCase = await caseOf(POSTS);
  const found = () =>
    Promise.all(
      ['found_facts', 'place_mentions', 'place_readings'].map((table) =>
        theCase.all<{ value?: number }>(raw(`FROM ${table} ORDER BY ALL`)),
      ),
    );
  const hasNepal = async () => (await found())[0].some(({ value }) => value === 31);
  await ensureExtracted(theCase, job);
  const whole = await found();
  expect(await hasNepal()).toBe(false);

  // With Miami named less, Nepal no longer counts as abroad.
  await exclude(theCase, { query: 'giveaway OR from:first' });
  await ensureExtracted(theCase, job);
  const kept = await found();
  expect(await hasNepal()).toBe(true);
  await locatePosts(theCase, job);
  await extractFacts(theCase, await hazardOf(theCase), job);
  expect(await found()).toEqual(kept);

  await undoExclusion(theCase, 1);
  await ensureExtracted(theCase, job);
  expect(await found()).toEqual(whole);
}, 120_000);

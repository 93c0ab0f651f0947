import { Command } from 'commander';
import { expect, test } from 'vitest';
import { choice, integerFrom } from '../../cli/options.ts';
import { importArchives } from '../../core/archive/import.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { exclude } from '../../core/questions/exclusions/exclusions.ts';
import { seqOfPost } from '../../core/search/post-id.ts';
import { archiveOf, caseOf } from '../support/cases.ts';

test('a choice is taken in any letter case, and anything else names the choices', () => {
  const parse = (level: string) =>
    new Command()
      .exitOverride()
      .configureOutput({ writeErr: () => undefined })
      .addOption(choice('--level <colour>', '', ['green', 'red']))
      .parse(['--level', level], { from: 'user' })
      .opts();
  expect(parse('RED')).toEqual({ level: 'red' });
  expect(() => parse('mauve')).toThrow('Choose from green, red.');
});

test('a whole number must fit the case’s columns', () => {
  expect(integerFrom(1)('12')).toBe(12);
  expect(() => integerFrom(1)('0')).toThrow('1 or more');
  expect(() => integerFrom(1)('1e12')).toThrow('from 1 to 2147483647');
});

test('an id that two posts share is never taken for one of them', async () => {
  const theCase = await caseOf(['Smoke on the ridge', 'Roads are shut']);
  await importArchives(theCase, [archiveOf(['Rain at last'])], {}, quietJob());
  expect(await seqOfPost(theCase, '2')).toBe(1);
  await expect(seqOfPost(theCase, '1')).rejects.toThrow('Give one of post:0, post:2');
  expect(await seqOfPost(theCase, 'post:2')).toBe(2);

  await exclude(theCase, { query: 'roads' });
  await expect(seqOfPost(theCase, '2')).rejects.toThrow('No post in play has the id 2.');
  expect(await seqOfPost(theCase, '2', 'imported_posts')).toBe(1);
});

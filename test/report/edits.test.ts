import { expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import type { Case } from '../../core/case/case.ts';
import { revisionOf, saveResult } from '../../core/case/results.ts';
import { quietJob } from '../../core/jobs/job.ts';
import type { ChartSpec } from '../../core/present/chart.ts';
import { listNotes, notePost } from '../../core/report/analyst/notes.ts';
import { addPin, listPins, removePin } from '../../core/report/analyst/pins.ts';
import { changeSection, moveSection, sectionNamed } from '../../core/report/draft/change.ts';
import { draftSections } from '../../core/report/draft/draft.ts';
import { inOrder } from '../../core/report/draft/order.ts';
import { countPosts } from '../../core/search/selection.ts';
import { archiveOf, caseOf } from '../support/cases.ts';
import { POSTS } from './fixtures.ts';

async function pinnedCase() {
  const theCase = await caseOf(POSTS);
  await addPin(theCase, { selection: { query: 'creek' } });
  return theCase;
}

async function pinned(theCase: Case) {
  return sectionNamed(await draftSections(theCase), 'pin-1');
}

function addCreekPost(theCase: Case) {
  return importArchives(theCase, [archiveOf([...POSTS, 'The creek is dry'])], {}, quietJob());
}

test('a reworded section keeps its words and citation, and is marked when the case moves on', async () => {
  const theCase = await pinnedCase();
  await changeSection(theCase, 'pin-1', { title: 'The creek', parts: { 1: 'Two posts name it.' } });
  const mine = { text: 'Two posts name it.', cite: { query: 'creek' } };
  expect(await pinned(theCase)).toMatchObject({ title: 'The creek', editIsStale: false });

  await addCreekPost(theCase);
  await changeSection(theCase, 'pin-1', {
    comment: 'A comment does not bring the wording up to date.',
  });
  expect((await pinned(theCase)).blocks[0]).toMatchObject(mine);
  expect((await pinned(theCase)).editIsStale).toBe(true);

  await changeSection(theCase, 'pin-1', { resolve: 'keep' });
  expect((await pinned(theCase)).editIsStale).toBe(false);
  await changeSection(theCase, 'pin-1', { resolve: 'redraft' });
  expect((await pinned(theCase)).blocks[0]).toMatchObject({
    text: expect.stringContaining('3 posts'),
  });
  expect((await pinned(theCase)).title).toBe('The creek');
});

test('a comment stays beside a draft that keeps up', async () => {
  const theCase = await pinnedCase();
  await changeSection(theCase, 'pin-1', { comment: 'Both are eyewitnesses.' });
  await addCreekPost(theCase);
  const section = await pinned(theCase);
  expect(section).toMatchObject({ edit: { comment: 'Both are eyewitnesses.' }, editIsStale: true });
  expect(section.blocks[0]).toMatchObject({ text: expect.stringContaining('3 posts') });
});

test('wrong parts and sections are refused', async () => {
  const theCase = await pinnedCase();
  await expect(changeSection(theCase, 'pin-1', { parts: { 9: '' } })).rejects.toThrow('no part 9');
  await expect(changeSection(theCase, 'pin-1', { parts: { 2: 'x' } })).rejects.toThrow(
    'not a sentence',
  );
  await expect(moveSection(theCase, 'nothing', 1)).rejects.toThrow('no section “nothing”');
  await expect(addPin(theCase, { selection: { query: 'since:never' } })).rejects.toThrow('date');
});

test('the analyst’s order holds, and a new section takes its usual place in it', () => {
  const sections = ['pin-1', 'map', 'novel', 'alerts-fire', 'summary'].map((id) => ({ id }));
  const order = (chosen?: string[]) => inOrder(sections, chosen).map(({ id }) => id);
  expect(order()).toEqual(['summary', 'alerts-fire', 'map', 'novel', 'pin-1']);
  expect(order(['pin-1', 'gone', 'map'])).toEqual([
    'summary',
    'alerts-fire',
    'pin-1',
    'map',
    'novel',
  ]);
});

test('a pinned chart goes stale when an analysis comes out differently, and only then', async () => {
  const theCase = await caseOf(POSTS);
  const run = async (value: number) => {
    const result = { kind: 'k', name: '', options: {}, value, revision: await revisionOf(theCase) };
    await theCase.write('run', {}, (transaction) => saveResult(transaction, result));
    return (await listPins(theCase))[0]?.stale;
  };
  const chart: ChartSpec = { title: 'T', x: { title: 'x' }, y: { title: 'y' }, series: [] };
  await run(1);
  const id = await addPin(theCase, { chart, selection: { query: '' } });
  expect([await run(1), await run(2)]).toEqual([false, true]);
  await removePin(theCase, id);
  expect(await listPins(theCase)).toEqual([]);
});

test('stars and notes can be searched, and only starred posts are quoted', async () => {
  const theCase = await caseOf(POSTS);
  await notePost(theCase, { seq: 1, note: 'Check the Bridge' });
  await notePost(theCase, { seq: 3, starred: true });
  await notePost(theCase, { seq: 3, note: 'Confirmed' });
  const queries = ['starred:yes', 'starred:no', 'note:bridge', 'note:any'];
  expect(await Promise.all(queries.map((query) => countPosts(theCase, { query })))).toEqual([
    1, 3, 1, 2,
  ]);
  expect(sectionNamed(await draftSections(theCase), 'starred').blocks).toEqual([
    { kind: 'quote', post: 3, note: 'Confirmed' },
  ]);
  await notePost(theCase, { seq: 1, note: ' ' });
  expect(await listNotes(theCase)).toHaveLength(1);
});

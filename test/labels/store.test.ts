import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Case } from '../../core/case/case.ts';
import { sql } from '../../core/case/sql.ts';
import { labelPost, listDecisions, undoDecision } from '../../core/labels/decide.ts';
import { listTasks } from '../../core/labels/definitions.ts';
import { removeTask, saveTask } from '../../core/labels/edit.ts';
import { exportLabels } from '../../core/labels/files/export.ts';
import { importLabels } from '../../core/labels/files/import.ts';
import { addLabels } from '../../core/labels/store.ts';
import { countPosts } from '../../core/search/selection.ts';
import { caseOf } from '../support/cases.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { NEEDS } from './posts.ts';

const APPEAL = 'We need drinking water and blankets for forty families at the Harlow school hall';
const TEXTS = [APPEAL, `RT @ann: ${APPEAL}`, `${APPEAL} now`, '=1+1 is all I know', 'Nice day'];

async function labelling() {
  const theCase = await caseOf(TEXTS);
  await saveTask(theCase, NEEDS);
  const posts = await theCase.all<{ seq: number }>(sql`SELECT seq FROM posts ORDER BY seq`);
  const seqs = posts.map(({ seq }) => seq);
  const label = (at: number, label: string, more = {}) =>
    labelPost(theCase, { task: 'needs', seq: seqs[at], label, ...more });
  const labelThread = (labels: string) =>
    theCase.write('label', {}, (tx) =>
      addLabels(tx, { task: 'needs', how: 'thread', thread: 1, seqs, labels }),
    );
  return { theCase, label, labelThread };
}

async function standing(theCase: Case) {
  const rows = await theCase.all<{ line: string }>(sql`
    SELECT concat_ws(' ', id, label, how) AS line
    FROM current_labels JOIN posts USING (seq) ORDER BY seq`);
  return rows.map(({ line }) => line);
}

describe('decisions', () => {
  test('a post’s own label outranks a near-copy’s, which outranks a later thread’s', async () => {
    const { theCase, label, labelThread } = await labelling();
    await label(2, 'other', { check: true });
    await label(0, ' NEED ', { copies: true });
    await label(4, 'unsure');
    await labelThread('other');
    expect(await standing(theCase)).toEqual([
      '1 need post',
      '2 need copy',
      '3 other check',
      '4 other thread',
    ]);
    const count = (query: string) => countPosts(theCase, { query });
    const queries = ['label:needs', 'label:Needs=need', 'label:other', 'label:needs=unsure'];
    expect(await Promise.all(queries.map(count))).toEqual([4, 2, 2, 1]);
  });

  test('calling a thread incoherent takes its label away, and undoing that brings it back', async () => {
    const { theCase, labelThread } = await labelling();
    await labelThread('need');
    await labelThread('unsure');
    expect(await theCase.all(sql`FROM standing_labels`)).toEqual([]);
    await undoDecision(theCase, 'needs');
    expect(await standing(theCase)).toHaveLength(TEXTS.length);
    await undoDecision(theCase, 'needs');
    await expect(undoDecision(theCase, 'needs')).rejects.toThrow('no decision to undo');
  });

  test('a decision records who, when, how, the model and the note', async () => {
    const { theCase, label } = await labelling();
    await label(0, 'need', { copies: true, note: 'rang them', model: 'svm 3' });
    expect(await listDecisions(theCase, 'needs', 5)).toMatchObject([
      {
        how: 'post',
        posts: 3,
        note: 'rang them',
        model: 'svm 3',
        who: expect.stringMatching(/./),
        time: expect.stringMatching(/^\d{4}-.*Z$/),
        post: { text: APPEAL },
      },
    ]);
    await expect(label(0, 'nede')).rejects.toThrow('Choose from need, other');
  });

  test('a label in use cannot be dropped, and a removed task starts afresh', async () => {
    const { theCase, label } = await labelling();
    await label(0, 'need');
    const labels = [{ name: 'a' }, { name: 'b' }];
    await expect(saveTask(theCase, { name: 'Needs', labels })).rejects.toThrow('already a task');
    await expect(saveTask(theCase, { name: 'needs', labels }, { replace: true })).rejects.toThrow(
      'has to stay',
    );
    await removeTask(theCase, 'needs');
    expect(await listTasks(theCase)).toEqual([]);
    await saveTask(theCase, NEEDS);
    expect(await standing(theCase)).toEqual([]);
  });
});

describe('label files', () => {
  test('a new task lists its catch-all label last, so that the other is looked for', async () => {
    const theCase = await caseOf(['a calm day', 'the dam broke']);
    const sheet = scratchFile('topic.csv', 'id,label\n1,Off-topic\n2,On-topic\n');
    await importLabels(theCase, sheet, { task: 'topic' });
    const [{ labels }] = await listTasks(theCase);
    expect(labels.map(({ name }) => name)).toEqual(['On-topic', 'Off-topic']);
  });

  test('an export imports elsewhere, with spread labels still spread and no formula', async () => {
    const { theCase, label } = await labelling();
    await label(0, 'need', { copies: true, note: '=cmd' });
    await label(3, 'other');
    const path = join(scratchFolder(), 'labels.csv');
    expect(await exportLabels(theCase, path, {})).toBe(4);
    expect(readFileSync(path, 'utf8')).not.toMatch(/(^|,)"?=/m);

    const other = await caseOf(TEXTS);
    await importLabels(other, path);
    expect(await standing(other)).toEqual([
      '1 need import',
      '2 need copy',
      '3 need copy',
      '4 other import',
    ]);
    expect(await other.value(sql`SELECT min(note) FROM current_labels`)).toBe('=cmd');
  });

  test('a sheet as people save it is read, and rows of other archives are counted', async () => {
    const { theCase } = await labelling();
    const sheet = `My coding\n\nTweet ID;Text;LABEL\n'1';;Need\n5.9E+17;nice day!;OTHER \n4;;\n99;gone;need\n`;
    expect(await importLabels(theCase, scratchFile('mine.csv', sheet), { task: 'needs' })).toEqual({
      tasks: ['needs'],
      labels: 2,
      unmatched: 1,
      firstUnmatchedLines: [7],
    });
    expect(await standing(theCase)).toEqual(['1 need import', '5 other import']);
  });

  test.each([
    ['id,label\n1,need\n1,other\n', 'lines 2 and 3 give one post both'],
    ['id,label\n98,need\n', 'none of its posts is in this case'],
    ['id,verdict,coder\n1,need,a\n', 'no column "label"'],
    ['who,label\na,need\n', '"id" or "text" is needed'],
  ])('%j is refused and changes nothing', async (sheet, message) => {
    const theCase = await caseOf(TEXTS);
    await expect(importLabels(theCase, scratchFile('bad.csv', sheet))).rejects.toThrow(message);
    expect(await listTasks(theCase)).toEqual([]);
  });
});

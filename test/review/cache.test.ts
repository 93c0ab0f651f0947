import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import { withdrawSource } from '../../core/archive/withdraw.ts';
import { cached } from '../../core/case/cache.ts';
import { cancelledBy } from '../../core/case/cancelling.ts';
import { Case } from '../../core/case/case.ts';
import { logHead } from '../../core/case/log.ts';
import { writeSetting } from '../../core/case/settings.ts';
import { sql } from '../../core/case/sql.ts';
import { verifyCase } from '../../core/custody/verify/verify.ts';
import { caseInfobox } from '../../core/facts/infobox/infobox.ts';
import { judgeValue } from '../../core/facts/infobox/verdicts.ts';
import { chooseHazard } from '../../core/hazards/guess.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { stopWorkers } from '../../core/jobs/pool.ts';
import { addLabels } from '../../core/labels/store.ts';
import { casePlaces } from '../../core/places/map.ts';
import { exclude, undoExclusion } from '../../core/questions/exclusions/exclusions.ts';
import { declareOutage } from '../../core/questions/gaps/rulings.ts';
import { saveTopic } from '../../core/questions/topics/topics.ts';
import { notePost } from '../../core/report/analyst/notes.ts';
import { addPin } from '../../core/report/analyst/pins.ts';
import { draftSections } from '../../core/report/draft/draft.ts';
import { writeReport } from '../../core/report/write.ts';
import { analyseCase } from '../../core/review/analyses.ts';
import { runLanes } from '../../core/review/lanes.ts';
import { STORM } from '../facts/storm.ts';
import { archiveOf, caseOf } from '../support/cases.ts';
import { scratchFolder } from '../support/scratch.ts';

const job = quietJob();
let theCase: Case;

beforeAll(async () => {
  theCase = await Case.open(scratchFolder(), { create: true });
});

afterAll(async () => {
  await theCase.close();
  await stopWorkers();
});

async function restart({ forgetting = false } = {}) {
  await theCase.close();
  if (forgetting) rmSync(join(theCase.dir, 'cache'), { recursive: true });
  theCase = await Case.open(theCase.dir);
}

const shown = async () =>
  JSON.stringify([
    await draftSections(theCase),
    await caseInfobox.recall(theCase),
    await casePlaces.recall(theCase),
  ]);

const CHANGES = {
  analysing: () => analyseCase(theCase, job),
  'a time zone': () => writeSetting(theCase, 'zone', 'America/New_York'),
  'a verdict': () => judgeValue(theCase, { attribute: 'deaths', value: 19, verdict: 'pinned' }),
  'a topic': () =>
    saveTopic(theCase, { name: 'Mine', query: 'dead OR note:mine OR label:mine=yes' }),
  'a note': () => notePost(theCase, { seq: 0, note: 'mine' }),
  'a label': () =>
    theCase.write('label', {}, (transaction) =>
      addLabels(transaction, { task: 'mine', how: 'import', seqs: [1], labels: ['yes'] }),
    ),
  'a ruling': () =>
    declareOutage(theCase, { start: '2020-01-06T00:02Z', end: '2020-01-06T00:09Z', note: '' }),
  'a pin': () => addPin(theCase, { selection: { query: 'Haiti' } }),
  'an exclusion': () => exclude(theCase, { query: 'Florida' }),
  'undoing it': () => undoExclusion(theCase, 1),
  'a hazard': () => chooseHazard(theCase, 'flood'),
  'an import': () => importArchives(theCase, [archiveOf(['Rain in Miami'], 'b.csv')], {}, job),
  'a withdrawal': () => withdrawSource(theCase, 1, 'Wrong file', job),
};

test('after each kind of change, screens show what they would with nothing kept', async () => {
  await importArchives(theCase, [archiveOf(STORM)], {}, job);
  await theCase.write('label', {}, (transaction) =>
    addLabels(transaction, { task: 'mine', how: 'import', seqs: [2], labels: ['yes'] }),
  );
  let before = await shown();
  for (const [change, make] of Object.entries(CHANGES)) {
    await make();
    const after = await shown();
    expect(after, change).not.toBe(before);
    await restart({ forgetting: true });
    expect(await shown(), change).toBe(after);
    before = after;
  }
}, 180_000);

test('showing again logs nothing, and a report does not trust what was left on disk', async () => {
  const head = await logHead(theCase);
  const file = join(theCase.dir, 'cache', 'questions sections.json');
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll('"text":"', '"text":"Forged. '));
  await restart();
  expect(await shown()).toContain('Forged.');
  expect(await logHead(theCase)).toEqual(head);
  expect((await verifyCase(theCase, {}, job)).problems).toEqual([]);

  const report = join(scratchFolder(), 'report.html');
  await writeReport(theCase, report, {}, job);
  expect(readFileSync(report, 'utf8')).not.toContain('Forged.');
  expect(await shown()).not.toContain('Forged.');
});

test('a value outlasts searches and restarts, but not a change, another build or damage', async () => {
  let times = 0;
  const counter = cached('counter', async () => ++times);
  const file = join(theCase.dir, 'cache', 'counter.json');
  const afterRestart = () => restart().then(() => counter.recall(theCase));
  expect(await Promise.all([counter.recall(theCase), counter.recall(theCase)])).toEqual([1, 1]);
  await theCase.log('search', { query: 'rain' });
  expect(await afterRestart()).toBe(1);
  await theCase.log('an action of a later version', {});
  expect(await counter.recall(theCase)).toBe(2);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"state":"', '"state":"0'));
  expect(await afterRestart()).toBe(3);
  writeFileSync(file, '{"sta');
  expect(await afterRestart()).toBe(4);
});

test('a value that takes an input is not given for another', async () => {
  const doubled = cached('doubled', async (_, n: number) => 2 * n, { only: [] });
  expect([await doubled.recall(theCase, 1), await doubled.recall(theCase, 2)]).toEqual([2, 4]);
});

test('a cancelled job does not wait for what a screen is working out', async () => {
  let finish;
  const slow = cached('slow', () => new Promise((resolve) => (finish = resolve)));
  const screen = slow.recall(theCase);
  const waiting = cancelledBy(AbortSignal.timeout(500), () => slow.read(theCase));
  await expect(waiting).rejects.toThrow('aborted');
  await expect.poll(() => finish).toBeDefined();
  finish(7);
  expect(await screen).toBe(7);
});

test('cancelling, or a failure in another lane, interrupts a query that was given no signal', async () => {
  const other = await caseOf();
  const endless = () => other.value(sql`SELECT sum(hash(range)) FROM range(1000000000000)`);
  await expect(cancelledBy(AbortSignal.timeout(200), endless)).rejects.toThrow('aborted');
  const failing = () => new Promise((_, reject) => setTimeout(reject, 200, new Error('No room')));
  await expect(runLanes([[endless], [failing]], job)).rejects.toThrow('No room');
});

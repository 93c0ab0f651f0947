import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import { describeSource } from '../../core/archive/sources.ts';
import { withdrawSource } from '../../core/archive/withdraw.ts';
import type { Case } from '../../core/case/case.ts';
import { hashEntry, type LogEntry, logHead } from '../../core/case/log.ts';
import { sql } from '../../core/case/sql.ts';
import { sha256 } from '../../core/custody/digest.ts';
import { RowsHash } from '../../core/custody/rows-hash.ts';
import { hashStoredRows } from '../../core/custody/stored-rows.ts';
import { verifyCase, type VerifyOptions } from '../../core/custody/verify/verify.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { classifyCase } from '../../core/learning/classify.ts';
import { addClaim, changeClaim } from '../../core/questions/claims/register.ts';
import { census } from '../../core/questions/coverage/census.ts';
import { exclude, undoExclusion } from '../../core/questions/exclusions/exclusions.ts';
import { declareOutage } from '../../core/questions/gaps/rulings.ts';
import { notePost } from '../../core/report/analyst/notes.ts';
import { archiveOf, caseOf } from '../support/cases.ts';
import { afterword } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { labelledCase, POSTS, tamper } from './fixtures.ts';

async function problemsOf(theCase: Case, options: VerifyOptions = {}) {
  const { ok, problems } = await verifyCase(theCase, options, quietJob());
  expect(ok).toBe(problems.length === 0);
  return problems.map(({ part, message }) => `${part}: ${message}`);
}

test('an untouched case is intact, and verifying it leaves no trace', async () => {
  const theCase = await labelledCase();
  const head = await logHead(theCase);
  expect(await verifyCase(theCase, {}, quietJob())).toEqual({
    ok: true,
    problems: [],
    checked: { sources: 1, posts: 4, labels: 2, entries: head!.id },
    head: head!.hash,
  });
  expect(await logHead(theCase)).toEqual(head);
  expect(await problemsOf(await caseOf())).toEqual([]);
});

test.each([
  [
    "UPDATE imported_posts SET text = replace(text, 'Two', 'Too')",
    'post: Post 4 (posts.csv, record 4) has changed.',
  ],
  [
    'UPDATE imported_posts SET time = time + 1 WHERE seq = 1',
    'post: Post 2 (posts.csv, record 2) has changed.',
  ],
  ["UPDATE imported_posts SET lang = '' WHERE seq = 1", 'post: Post 2 '],
  [
    'UPDATE imported_posts SET tokens = tokens[2:] WHERE seq = 3',
    'post: The stored posts no longer',
  ],
  ['DELETE FROM imported_posts WHERE seq = 2', 'post: Post number 2 was removed.'],
  [
    "INSERT INTO imported_posts SELECT * REPLACE (9 AS seq, 'x' AS id) FROM imported_posts LIMIT 1",
    'post: Post x (posts.csv, record 1) was added.',
  ],
  [
    "UPDATE labels SET label = 'na' WHERE label = 'no'",
    'label: A label of post 2 (posts.csv, record 2) has changed.',
  ],
  ["UPDATE decisions SET who = 'someone else'", 'label: The records of who labelled what'],
  ['UPDATE imported_sources SET records = 5', 'source: The source register’s entries'],
  ["UPDATE log SET who = who || 'x' WHERE id = 2", 'log: Log entry 2 (import) does not match'],
  ['DELETE FROM log WHERE id = 1', 'log: Log entry 1 is missing.'],
  ['DELETE FROM log WHERE id = 3', 'log: Log entry 3 is missing from the end of the log.'],
])('%s is caught and named', async (statement, named) => {
  const theCase = await labelledCase();
  await tamper(theCase, statement);
  expect(await problemsOf(theCase)).toContainEqual(expect.stringContaining(named));
});

async function decidedCase() {
  const theCase = await caseOf(POSTS);
  await exclude(theCase, { query: 'Tallow' }, 'Elsewhere');
  await exclude(theCase, { query: 'showground' });
  await undoExclusion(theCase, 2);
  await notePost(theCase, { seq: 3, note: 'Unconfirmed' });
  await notePost(theCase, { seq: 3, starred: true });
  await declareOutage(theCase, { start: '2020-01-06 00:01', end: '2020-01-06 00:02', note: '' });
  await changeClaim(theCase, await addClaim(theCase, 'Homes lost', 'homes'), { verdict: 'false' });
  return theCase;
}

test('decisions made, changed and undone leave a case intact, even during an import', async () => {
  const theCase = await decidedCase();
  await Promise.all([
    importArchives(theCase, [archiveOf(['Ash at Tallow Creek'], 'more.csv')], {}, quietJob()),
    notePost(theCase, { seq: 2, note: 'Seen' }),
    notePost(theCase, { seq: 2, note: '' }),
  ]);
  expect(await problemsOf(theCase)).toEqual([]);
});

test.each([
  ["UPDATE exclusions SET reason = 'Spam' WHERE id = 1", 'The exclusion “1” is not as the log'],
  ['INSERT INTO excluded_posts VALUES (1, 3)', 'The list of the posts under exclusion “1”'],
  ['DELETE FROM excluded_posts', 'What log entry 3 (exclude) put in excluded_posts has been'],
  ["UPDATE post_notes SET note = 'Confirmed'", 'The star or note on post “4” is not as the log'],
  ['DELETE FROM gap_rulings', '(gap) put in gap_rulings has been changed or removed'],
  ["UPDATE claims SET verdict = 'true'", 'The claim “1” is not as the log'],
  ["INSERT INTO fact_verdicts VALUES ('deaths', '9', 'pinned')", 'verdict on a figure “deaths”'],
])('%s is caught behind the log', async (statement, named) => {
  const theCase = await decidedCase();
  await tamper(theCase, statement);
  expect(await problemsOf(theCase)).toContainEqual(expect.stringContaining(named));
});

test('a later edit does not cover up a changed note', async () => {
  const theCase = await decidedCase();
  await tamper(theCase, "UPDATE post_notes SET note = 'Confirmed'");
  await notePost(theCase, { seq: 3, starred: false });
  expect(await problemsOf(theCase)).toContainEqual(
    expect.stringMatching(/\(note\) replaced in post_notes was not as the log had recorded it/),
  );
});

test('a changed or missing source copy is named', async () => {
  const theCase = await caseOf(POSTS);
  const [name] = readdirSync(join(theCase.dir, 'sources'));
  const path = join(theCase.dir, 'sources', name);
  const bytes = readFileSync(path);
  bytes[40] ^= 1;
  rmSync(path);
  expect(await problemsOf(theCase)).toEqual([
    `source: Source posts.csv is missing (sources/${name}).`,
  ]);
  writeFileSync(path, bytes);
  expect(await problemsOf(theCase)).toEqual([
    `source: Source posts.csv has changed (sources/${name}).`,
  ]);
});

test('a log rewritten with fresh hashes fails against the head that a report printed', async () => {
  const theCase = await caseOf(POSTS);
  await theCase.log('search', { query: 'looting', posts: 0 });
  const [previous, last] = await theCase.all<LogEntry>(sql`FROM log ORDER BY id OFFSET 1`);
  expect(await problemsOf(theCase, { head: last.hash.slice(0, 16) })).toEqual([]);
  const forged = hashEntry(previous.hash, { ...last, details: '{}' });
  await tamper(theCase, `UPDATE log SET details = '{}', hash = '${forged}' WHERE id = 3`);
  expect(await problemsOf(theCase)).toEqual(['log: Log entry 3 is not as noted in log-heads.txt.']);

  const heads = join(theCase.dir, 'log-heads.txt');
  writeFileSync(heads, readFileSync(heads, 'utf8').replace(last.hash, forged));
  expect(await problemsOf(theCase, { head: last.hash })).toEqual([
    expect.stringContaining('No log entry has the hash'),
  ]);
});

test('describing or withdrawing a source keeps a case intact, but cannot hide a change', async () => {
  const theCase = await caseOf(POSTS);
  const more = archiveOf([...POSTS, 'Road closed at the quarry'], 'more.csv');
  await importArchives(theCase, [more], {}, quietJob());
  await describeSource(theCase, 1, { collector: 'The shire' });
  await withdrawSource(theCase, 1, 'Imported twice', quietJob());
  expect(await problemsOf(theCase)).toEqual([]);

  await tamper(theCase, 'UPDATE imported_sources SET records = 9 WHERE id = 2');
  await expect(describeSource(theCase, 2, { collector: 'Me' })).rejects.toThrow('not intact');
});

test('the digest of rows follows its definition, from batches or from the database', async () => {
  const columns = [
    { name: 'n', type: 'DOUBLE' },
    { name: 't', type: 'VARCHAR' },
  ];
  const numbers = Buffer.from(new Float64Array([1.5, -Infinity]).buffer);
  const expected = sha256(`n ${sha256(numbers)}\nt ${sha256('é\0\x01\0')}\n`);
  const hash = new RowsHash(columns);
  hash.add({ n: new Float64Array([1.5]), t: ['é'] }, 1);
  hash.add({ n: null, t: null }, 1);
  expect(hash.digest()).toBe(expected);

  const theCase = await caseOf();
  await tamper(theCase, "CREATE TABLE x AS FROM (VALUES (1.5::DOUBLE, 'é'), (NULL, NULL)) v(n, t)");
  expect((await hashStoredRows(theCase, 'x', columns, sql`true`)).digest()).toBe(expected);
});

test('reproducing compares each result, and the rows behind it, with a new run', async () => {
  const theCase = await caseOf(POSTS);
  await classifyCase(theCase, 'informative', quietJob());
  const head = await logHead(theCase);
  const outcomes = async () =>
    (await verifyCase(theCase, { reproduce: true }, quietJob())).reproduced;
  expect(await outcomes()).toMatchObject([{ name: 'informative', outcome: 'same' }]);
  expect(await logHead(theCase)).toEqual(head);

  await tamper(theCase, 'UPDATE predicted SET choice = 1 - choice WHERE seq = 0');
  expect(await problemsOf(theCase, { reproduce: true })).toEqual([
    expect.stringMatching(/^result: .*informative.*predictions differ/),
  ]);
  await tamper(theCase, `UPDATE results SET value = json_merge_patch(value, '{"unfamiliar":99}')`);
  expect(await outcomes()).toMatchObject([{ detail: 'It first differs at result.unfamiliar.' }]);
});

test('reproducing names a rebuilt model as the cause', async () => {
  const theCase = await caseOf(POSTS);
  await classifyCase(theCase, 'informative', quietJob());
  await census.read(theCase);
  // As if both had been computed while other models were shipped.
  await tamper(
    theCase,
    `UPDATE log SET details = replace(replace(details, '"sha256":"', '"sha256":"0'), 'Models":"', 'Models":"0');
     UPDATE results SET value = json_merge_patch(value, '{"posts":99}')`,
  );
  expect((await verifyCase(theCase, { reproduce: true }, quietJob())).reproduced).toMatchObject([
    { outcome: 'not run', detail: expect.stringContaining('"informative" has been rebuilt') },
    { outcome: 'different', detail: expect.stringContaining('shipped models have been rebuilt') },
  ]);
});

test('the command exits 1 for a byte changed in the database file', () => {
  const dir = join(scratchFolder(), 'case');
  afterword('import', dir, archiveOf(POSTS));
  expect(afterword('verify', dir)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Intact/),
  });
  const path = join(dir, 'case.duckdb');
  const bytes = readFileSync(path);
  bytes[bytes.indexOf('showground')] ^= 1;
  writeFileSync(path, bytes);
  const { status, stdout, stderr } = afterword('verify', dir);
  expect(status).toBe(1);
  expect(stdout + stderr).toMatch(/damaged|corrupt/i);
});

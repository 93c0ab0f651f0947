import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { Case, isCase } from '../../core/case/case.ts';
import { sql } from '../../core/case/sql.ts';
import { verifyCase } from '../../core/custody/verify/verify.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { seededRandom } from '../../core/random.ts';
import { apiOver } from '../support/api.ts';
import { archiveOf } from '../support/cases.ts';
import { afterwordJson, CLI } from '../support/cli.ts';
import { savedCase } from '../support/format-1.ts';
import { scratchFolder } from '../support/scratch.ts';
import { startServer } from '../support/server.ts';

const POSTS = 5000;
const random = seededRandom(9);
const textsAbout = (subject) =>
  Array.from({ length: POSTS }, (_, row) => `${subject} report ${row}`);
const [first, second] = [archiveOf(textsAbout('Flood')), archiveOf(textsAbout('Storm'))];
const original = scratchFolder();

beforeAll(() => {
  afterwordJson('import', original, first);
  afterwordJson('tasks', 'add', original, 'needs', '--label', 'need', 'other');
});

function copyOfCase() {
  const dir = scratchFolder();
  cpSync(original, dir, { recursive: true });
  return dir;
}

/** Opens the case, checks that it verifies, and returns the query's value. */
async function survived(dir, query) {
  const theCase = await Case.open(dir);
  try {
    expect((await verifyCase(theCase, {}, quietJob())).problems).toEqual([]);
    return await theCase.value(query);
  } finally {
    await theCase.close();
  }
}

/** Runs a command once in full to learn its length, then `times` more, each killed part-way. */
async function* killedRuns(times, makeDir, argsFor) {
  let length;
  for (let run = 0; run <= times; run++) {
    const dir = makeDir();
    const started = performance.now();
    const child = spawn(process.execPath, [CLI, ...argsFor(dir)], { stdio: 'ignore' });
    const timer =
      length && setTimeout(() => child.kill('SIGKILL'), (0.2 + 0.8 * random()) * length);
    const [status] = await once(child, 'exit');
    clearTimeout(timer);
    length ??= performance.now() - started;
    yield { dir, acknowledged: status === 0 };
  }
}

const LONG = { timeout: 400_000 };

test('an import killed at any moment is there whole or not at all', LONG, async () => {
  for await (const { dir, acknowledged } of killedRuns(15, copyOfCase, (at) => [
    'import',
    at,
    second,
  ])) {
    const posts = await survived(dir, sql`SELECT count(*) FROM posts`);
    expect(acknowledged ? [2 * POSTS] : [POSTS, 2 * POSTS]).toContain(posts);
    expect(readdirSync(join(dir, 'sources'))).toHaveLength(posts / POSTS);
    expect(existsSync(join(dir, '.incoming'))).toBe(false);
  }
});

test('a case killed while its format is laid down opens', LONG, async () => {
  const one = archiveOf(['Smoke']);
  for await (const { dir, acknowledged } of killedRuns(7, scratchFolder, (at) => [
    'import',
    at,
    one,
  ])) {
    const posts = isCase(dir) ? await survived(dir, sql`SELECT count(*) FROM posts`) : 0;
    expect(acknowledged ? [1] : [0, 1]).toContain(posts);
  }
});

test('a case of format 1 killed while it is migrated opens whole', LONG, async () => {
  for await (const { dir } of killedRuns(8, savedCase, (at) => ['log', at])) {
    const migrations = sql`SELECT count(*) FROM log WHERE action = 'migrate'`;
    const counts = sql`SELECT [count(*), (${migrations}), (SELECT count(*) FROM post_notes)] FROM posts`;
    expect(await survived(dir, counts)).toEqual([730, 1, 1]);
  }
});

test('a classification killed at any moment is there whole or not at all', LONG, async () => {
  const classify = (at) => ['classify', at, '--model', 'informative'];
  for await (const { dir, acknowledged } of killedRuns(12, copyOfCase, classify)) {
    const scored = await survived(dir, sql`SELECT count(*) FROM predictions`);
    expect(acknowledged ? [POSTS] : [0, POSTS]).toContain(scored);
  }
});

test('every acknowledged label outlives a kill', LONG, async () => {
  const caseDir = copyOfCase();
  const acknowledged = [];
  let seq = 0;
  for (let run = 0; run < 8; run++) {
    const { address, stop } = await startServer({ caseDir });
    const { origin, searchParams } = new URL(address);
    const Authorization = `Bearer ${searchParams.get('token')}`;
    const { call } = apiOver((path, init) =>
      fetch(`${origin}/${path}`, { ...init, headers: { ...init.headers, Authorization } }),
    );
    const label = async () => {
      await call('labels/tasks/post', { task: 'needs', label: 'need', seq: ++seq });
      acknowledged.push(seq);
    };
    await label();
    const killed = sleep(300 * random()).then(() => stop('SIGKILL'));
    await expect(async () => {
      while (seq < POSTS - 1) await label();
    }).rejects.toThrow(/fetch failed|terminated/);
    await killed;
    const kept = await survived(caseDir, sql`SELECT list(seq) FROM current_labels`);
    expect(kept).toEqual(expect.arrayContaining(acknowledged));
  }
});

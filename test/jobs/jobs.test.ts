import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { JobBoard } from '../../core/jobs/board.ts';
import { freeMemory } from '../../core/jobs/free-memory.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { runTask, stopWorkers } from '../../core/jobs/pool.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

const writeSample = (path, job = quietJob()) => runTask('sample', 'writeSample', path, job);
const freePath = () => join(scratchFolder(), 'sample.csv');

test('an error in a worker arrives as its one line', async () => {
  const taken = scratchFile('taken.csv', '');
  await expect(writeSample(taken)).rejects.toThrow(`${taken}: a file of that name is in the way`);
});

test('a cancelled task stops, and the pool goes on', async () => {
  const [board, path] = [new JobBoard(), freePath()];
  const status = board.start('Writing', (job) => writeSample(path, job));
  await board.cancel(status.id);
  expect(status.state).toBe('cancelled');
  expect(await writeSample(freePath())).toBeGreaterThan(0);
  expect(existsSync(path)).toBe(false);
});

test('a worker that dies fails its task with a message', async () => {
  const running = expect(writeSample(freePath())).rejects.toThrow('A worker stopped');
  await stopWorkers();
  await running;
});

test('freeing memory leaves a running task alone, and later ones still run', async () => {
  const running = writeSample(freePath());
  await freeMemory();
  const posts = await running;
  await freeMemory();
  expect(await writeSample(freePath())).toBe(posts);
});

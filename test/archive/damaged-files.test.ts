import { appendFileSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importFiles } from '../../core/archive/intake/import-files.ts';
import { Refusal } from '../../core/errors.ts';
import { skippedInAll } from '../../core/present/archive/tally.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { csv, ID, ISO_NOON, jsonLines, tweet } from './support.ts';

/** Runs the reading side of an import in this thread, and returns the source that it would add. */
async function tallyOf(path: string, onStage: (stage: string) => void = () => undefined) {
  const keys = { seq: new Uint32Array(), high: new Int32Array(), low: new Int32Array() };
  const empty = { sources: [], withdrawn: [], companions: [], holdings: { keys, nextSeq: 0 } };
  const request = {
    ...empty,
    paths: [path],
    options: {},
    staging: scratchFolder(),
    copiesFolder: '',
    nextSource: 1,
  };
  for await (const step of importFiles(request, onStage)) if ('added' in step) return step.added;
  throw new Error('No source was added');
}

const tweets = [1, 2, 3].map((n) =>
  tweet(n, 'a "b"', { entities: { urls: [{}] }, retweeted_status: tweet(9, 'c') }),
);
const SAMPLES = [
  csv(
    { id: ID, created_at: ISO_NOON, text: 'a, "b"\nc' },
    { id: 2, created_at: ISO_NOON, text: 'd' },
  ),
  'date\ttext\n13/02/2021 1:05 PM\tSmoke\n3 Feb 2021 10h30 +0100\tAsh\n1612353605\tRain',
  jsonLines(...tweets, { limit: { track: 1 } }),
  JSON.stringify(tweets, null, 1),
  jsonLines({
    data: [{ id: ID, text: 'a', referenced_tweets: [{ id: '1' }] }],
    includes: { users: [{ id: '1' }] },
  }),
  JSON.stringify({
    columns: ['text', 'date'],
    data: [
      ['Smoke', ISO_NOON],
      ['Ash', ISO_NOON],
    ],
  }),
];

test('a file with damaged bytes is accounted for or refused, and never meets another error', async () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('",\n\t{}[]:\\0/')));
  const edits = fc.array(fc.tuple(fc.nat(9999), fc.nat(12), fc.array(byte, { maxLength: 2 })), {
    minLength: 1,
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...SAMPLES), edits, async (sample, changes) => {
      const bytes = [...Buffer.from(sample)];
      for (const [at, removed, added] of changes)
        bytes.splice(at % bytes.length, removed, ...added);
      const outcome = await tallyOf(scratchFile('damaged', Buffer.from(bytes))).catch(
        (error: Error) => error,
      );
      if (outcome instanceof Error) expect(outcome.cause).toBeInstanceOf(Refusal);
      else expect(outcome.kept + outcome.duplicates + skippedInAll(outcome)).toBe(outcome.records);
    }),
    { numRuns: 400 },
  );
});

test.each([
  [
    'grows',
    (path: string) => appendFileSync(path, '\nAsh'),
    'posts.csv: it changed during the import',
  ],
  ['vanishes', (path: string) => rmSync(path), 'posts.csv: no such file'],
])('a file that %s during its import is refused by name', async (_, change, message) => {
  const path = scratchFile('posts.csv', 'text\nSmoke');
  await expect(
    tallyOf(path, (stage) => stage.startsWith('Copying') && change(path)),
  ).rejects.toThrow(message);
});

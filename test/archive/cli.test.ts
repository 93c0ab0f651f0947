import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { afterword, afterwordJson, CLI } from '../support/cli.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { NOON, tweet, zipOf } from './support.ts';

const SMALL = 'when;who;words;kind\n03/02/2021 21:00:05;ana;Smoke on the ridge;sighting\nshort\n';

test('a table is mapped, described and withdrawn, and the case still verifies', () => {
  const [dir, file] = [scratchFolder(), scratchFile('posts.csv', SMALL)];
  const options = [
    '--map',
    'text=words,author=who',
    '--timezone',
    'Asia/Tokyo',
    '--date-order',
    'dmy',
  ];
  expect(afterwordJson('preview', file, ...options).tables).toMatchObject([
    { posts: [{ time: NOON, author: 'ana' }] },
  ]);
  expect(afterwordJson('import', dir, file, ...options, '--label', 'kind=kind')).toMatchObject({
    posts: 1,
    files: [
      {
        name: 'posts.csv',
        format: 'csv',
        records: 2,
        kept: 1,
        skipped: { 'wrong number of fields': 1 },
      },
    ],
  });
  expect(afterword('skipped', dir, '1').stdout).toBe('record 2, line 3: wrong number of fields\n');
  expect(afterword('record', dir, 'posts.csv', '2').stdout).toBe('short\n');
  expect(afterwordJson('describe', dir, '1', '--query', 'smoke').query).toBe('smoke');
  expect(afterwordJson('withdraw', dir, '1').removed).toBe(1);
  expect(afterword('verify', dir).status).toBe(0);
});

const nested = async (levels: number): Promise<Buffer> =>
  zipOf(levels === 1 ? { 'a.csv': SMALL } : { 'inner.zip': await nested(levels - 1) });
const megabyte = gzipSync(`${' '.repeat(2 ** 20)}\n`);

test.each([
  ['missing', undefined, 'no such file'],
  ['empty', () => '', 'the file is empty'],
  ['prose', () => 'Dear all,\nthe meeting has moved.\nRegards', 'does not look like an archive'],
  ['settings', () => '{"name": "thing", "version": 2}', 'does not look like an archive'],
  ['picture', () => Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 1, 2, 3]), 'this is not text'],
  ['deep', () => '{"a":'.repeat(100_000), 'past the limit of 500 levels'],
  ['long', () => `{"text":"${'a'.repeat(40e6)}"}`, 'passes the limit of 32,000,000 characters'],
  [
    'bomb',
    () => Buffer.concat([gzipSync('text\nSmoke\n'), ...Array(2000).fill(megabyte)]),
    'limit of 500 times its size',
  ],
  ['zips', () => nested(5), 'past the limit of 3 levels'],
])(
  'a file that is %s gets one line, in little memory, and leaves no case',
  async (name, content, cause) => {
    const file = content ? scratchFile(name, await content()) : join(scratchFolder(), name);
    const parent = join(scratchFolder(), 'new');
    const command = ['--max-old-space-size=256', CLI, 'import', join(parent, 'case'), file];
    const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    expect(stderr).toMatch(new RegExp(`^afterword: .*${name}.*: .*${cause}.*\\n$`));
    expect([status, existsSync(parent)]).toEqual([1, false]);
  },
);

test('an unknown zone is wrong usage', () => {
  const { status, stderr } = afterword(
    'import',
    scratchFolder(),
    scratchFile('a.csv', SMALL),
    '--timezone',
    'Mars',
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('"Mars" is not a time zone')]);
});

const lines = (count: number) =>
  Array.from({ length: count }, (_, n) => JSON.stringify(tweet(n, `post ${n}`)));

test('a JSON array larger than the memory allowed is streamed', () => {
  const padded = lines(1200).map((line) =>
    line.replace('{', `{"padding":"${'x'.repeat(100_000)}",`),
  );
  const command = [
    '--max-old-space-size=64',
    CLI,
    'import',
    scratchFolder(),
    scratchFile('big.json', `[${padded.join()}]`),
  ];
  expect(spawnSync(process.execPath, command, { encoding: 'utf8' }).stdout).toContain('1,200 kept');
});

test.each(['SIGINT', 'SIGKILL'] as const)(
  'an import stopped by %s leaves the case as it was',
  async (signal) => {
    const dir = scratchFolder();
    afterwordJson('import', dir, scratchFile('first.csv', 'text\nSmoke'));
    const state = () => [
      afterwordJson('sources', dir),
      readdirSync(dir, { recursive: true }).sort(),
    ];
    const before = state();
    const files = [
      scratchFile('a.json', lines(3).join('\n')),
      scratchFile('b.json', lines(150_000).join('\n')),
    ];
    const importing = spawn(process.execPath, [CLI, 'import', dir, ...files], { stdio: 'ignore' });
    const staging = join(dir, '.incoming');
    const isOnSecondFile = () =>
      existsSync(staging) && readdirSync(staging).some((name) => name.endsWith('b.json'));
    await expect.poll(isOnSecondFile, { interval: 5 }).toBe(true);
    importing.kill(signal);
    await once(importing, 'exit');
    expect(state()).toEqual(before);
    expect(afterword('search', dir, '--count').stdout.trim()).toBe('1');
  },
);

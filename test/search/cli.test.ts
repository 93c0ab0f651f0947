import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { Case } from '../../core/case/case.ts';
import { sql } from '../../core/case/sql.ts';
import { archiveOf } from '../support/cases.ts';
import { afterword, afterwordJson } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const dir = join(scratchFolder(), 'case');
const source = archiveOf([
  'Victoria fire: 3 people killed near Melbourne \u001b[2J',
  'obama speaks',
  ...Array.from({ length: 28 }, (_, index) => `smoke report ${index}`),
]);
const search = (...args: string[]) => afterword('search', dir, ...args);
const lines = (text: string) => text.trimEnd().split('\n');
beforeAll(() => void afterwordJson('import', dir, source));

test('a query may start with a dash, even where it looks like -o or -V', () => {
  expect(search('-obama', '--count', '-Victoria').stdout).toBe('28\n');
  expect(search('--cuont').status).toBe(2);
});

test('only a table has a default limit, and it passes no escape sequence on', () => {
  const table = search();
  expect(lines(table.stdout)).toHaveLength(21);
  expect(table.stdout).not.toContain('\u001b');
  expect(table.stderr).toContain('30 posts found');
  expect(lines(search('--format', 'jsonl').stdout)).toHaveLength(30);
  expect(afterwordJson('search', dir, '--limit', '25')).toMatchObject({
    count: 30,
    posts: { length: 25 },
  });
});

test('a row gains predictions, facts and places once they are computed', () => {
  const row = () => JSON.parse(search('killed', '--format', 'jsonl').stdout);
  expect(Object.keys(row())).toEqual(['id', 'time', 'author', 'text', 'retweet']);
  afterwordJson('classify', dir, '--model', 'informative');
  afterwordJson('extract', dir);
  const { time, predictions, facts, places } = row();
  expect(time).toBe('2020-01-06T00:00:00Z');
  const { label, probabilities } = predictions.informative;
  expect(probabilities[label]).toBeGreaterThanOrEqual(0.5);
  expect(probabilities.informative + probabilities.other).toBeCloseTo(1);
  expect(facts).toEqual([{ attribute: expect.any(String), value: 3 }]);
  expect(places).toContainEqual({ text: 'Melbourne' });
});

test('a bad query, or a format that needs a file, is wrong usage', () => {
  expect(search('fire (smoke')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('character 6'),
  });
  expect(search('--format', 'xlsx')).toMatchObject({ status: 2, stdout: '' });
});

test('an export never replaces a source', () => {
  const before = readFileSync(source);
  expect(search('-o', source).status).toBe(1);
  expect(readFileSync(source)).toEqual(before);
});

test('a saved search runs again, narrowed, until it is forgotten', () => {
  search('smoke OR obama', '--save', 'Smoke', '--count');
  expect(search('--saved', 'smoke', '-report', '--count').stdout).toBe('1\n');
  expect(afterwordJson('searches', dir, '--forget', 'Smoke')).toEqual({ searches: [] });
});

test('the display zone is named in a table and governs dates', () => {
  expect(afterword('zone', dir, 'Mars/Olympus').status).toBe(2);
  expect(afterwordJson('zone', dir, 'america/denver')).toEqual({ zone: 'America/Denver' });
  expect(search('until:2020-01-06', '--limit', '1').stdout).toMatch(
    /Time \(America\/Denver\).*\n5 Jan 2020, 17:00:00/,
  );
});

test('a search that finds nothing is logged, once', async () => {
  search('tsunami');
  const theCase = await Case.open(dir);
  const logged = await theCase.all<{ details: string }>(
    sql`SELECT details FROM log WHERE contains(details, 'tsunami')`,
  );
  await theCase.close();
  expect(logged.map(({ details }) => JSON.parse(details))).toEqual([
    { query: 'tsunami', posts: 0 },
  ]);
});

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { archiveOf } from '../support/cases.ts';
import { afterword, afterwordJson } from '../support/cli.ts';
import { hasNamespaces, inNamespace } from '../support/namespaces.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

test('the sample is reviewed with no network, into a report that loads nothing', () => {
  const dir = scratchFolder();
  const { status, stdout, stderr } = hasNamespaces
    ? inNamespace('afterword review --sample -o "$1" --json', dir)
    : afterword('review', '--sample', '-o', dir, '--json');
  expect([status, stderr]).toEqual([0, '']);
  const review = JSON.parse(stdout);
  expect(review.hazard).toBe('wildfire');
  expect(review.findings.join()).toMatch(/5 dead/);
  const report = readFileSync(join(dir, 'report.html'), 'utf8');
  expect(report).toContain('Fiction');
  expect(report).not.toMatch(/<script|<link|src="(?!data:)|url\(["']?http/);

  // The story's fire starts at 13:42 in Sydney, and its first official warning is at 14:21.
  const { notifications } = afterwordJson('replay', join(dir, 'case'), '--profile', 'fire');
  const times = notifications.map(({ time }) => time);
  expect(
    times.filter((time) => time > '2021-01-13T02:42' && time < '2021-01-13T03:21'),
  ).not.toEqual([]);
});

test('a review can be run again, but not over another archive', () => {
  const [dir, archive] = [scratchFolder(), archiveOf(['Flooding here', 'The flood is rising'])];
  expect(afterwordJson('review', archive, '-o', dir)).toMatchObject({ posts: 2, hazard: 'flood' });
  expect(afterwordJson('review', archive, '-o', dir, '--hazard', 'storm')).toMatchObject({
    posts: 2,
    hazard: 'cyclone',
  });
  const { status, stderr } = afterword('review', archiveOf(['Other'], 'other.csv'), '-o', dir);
  expect([status, stderr]).toEqual([1, expect.stringContaining('another archive (posts.csv)')]);
});

test('undated posts with no author still get a report', () => {
  const dir = scratchFolder();
  afterwordJson('review', scratchFile('texts.csv', 'text\nThe bridge is down\n'), '-o', dir);
  expect(readFileSync(join(dir, 'report.html'), 'utf8')).toContain('texts.csv');
});

test.each([
  ['absent.csv', undefined, 'no such file'],
  ['empty.csv', '', 'empty'],
  ['photo.png', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'archive'],
])('%s gets one line that names it, and leaves nothing', (name, content, cause) => {
  const dir = join(scratchFolder(), 'review');
  const file = content === undefined ? join(scratchFolder(), name) : scratchFile(name, content);
  const { status, stdout, stderr } = afterword('review', file, '-o', dir);
  expect([status, stdout, existsSync(dir)]).toEqual([1, '', false]);
  expect(stderr).toMatch(new RegExp(`^afterword: .*${name}.*${cause}.*\n$`));
});

test('wrong usage exits with 2', () => {
  const dir = scratchFolder();
  const statuses = [
    ['review', '-o', dir],
    ['review', '--sample'],
    ['nonsense'],
    ['review', '--sample', '-o', dir, '--hazard', 'x'],
  ].map((args) => afterword(...args).status);
  expect(statuses).toEqual([2, 2, 2, 2]);
});

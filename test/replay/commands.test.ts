import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { MINUTE } from '../../core/present/format.ts';
import { archiveOf } from '../support/cases.ts';
import { afterword, afterwordJson } from '../support/cli.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { at, dayOfFires } from './streams.ts';

const dir = scratchFolder();
let run: ReturnType<typeof afterwordJson>;

beforeAll(() => {
  afterwordJson('import', dir, archiveOf(dayOfFires()));
  run = afterwordJson('replay', dir, '--profile', 'fire');
}, 120_000);

test('replay notifies the real fire alone, and both bursts without the filter', () => {
  expect(run.events).toMatchObject([
    { level: 'red', terms: expect.arrayContaining(['fire', 'smoke']), notified: true },
    { level: 'red', terms: ['fire'], outcome: 'Not notified: too few real reports' },
  ]);
  expect(run.alerts).toBe(run.events[0].alerts + run.events[1].alerts);
  expect(run.notifications).toHaveLength(1);
  expect(Date.parse(run.notifications[0].time) - at(10)).toBeLessThan(10 * MINUTE);
  expect(
    afterwordJson('replay', dir, '--profile', 'Fire', '--no-filter').notifications,
  ).toHaveLength(2);
});

test('verdicts outlive their run, and fill the policy table', () => {
  afterwordJson('alerts', 'mark', dir, 'real', '1', '--run', run.run);
  afterwordJson('alerts', 'mark', dir, 'false', '2', '--run', run.run);
  const kept = afterwordJson(
    'alerts',
    'events',
    dir,
    '--run',
    run.run,
    '--min-positive',
    '0',
    '--keep',
  );
  const { runs } = afterwordJson('alerts', 'runs', dir, run.run, kept.run);
  expect(runs).toMatchObject([
    { precision: 1, recall: 1 },
    { precision: 0.5, recall: 1 },
  ]);
  const { rows } = afterwordJson('alerts', 'policy', dir, '--from', '2020-01-06T12:00');
  expect(rows[0]).toMatchObject({ minPositiveShare: 0, falsePositives: 1, truePositives: 0 });
});

test('a message saves as mail that holds no post from after its alert', () => {
  const path = join(scratchFolder(), 'alert.eml');
  const { text } = afterwordJson('alerts', 'message', dir, '1', '--run', run.run, '-o', path);
  const [head, body] = readFileSync(path, 'utf8').split('\r\n\r\n');
  expect(Buffer.from(body, 'base64').toString()).toBe(text);
  expect(Date.parse(/^Date: (.*)/m.exec(head)![1])).toBe(Date.parse(run.notifications[0].time));
  const listed = [...text.matchAll(/^(\d+)% \| (.*?) \|/gm)];
  expect(listed).toHaveLength(run.notifications[0].posts);
  const confidences = listed.map(([, percent]) => Number(percent));
  expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
  for (const [, , time] of listed) {
    expect(Date.parse(`${time} UTC`)).toBeLessThan(Date.parse(run.notifications[0].time));
  }
});

test('lead times are measured against an imported timeline', () => {
  const file = scratchFile(
    'timeline.csv',
    'Time;Type;Description\n2020-01-06 21:30;Emergency Warning;Leave now\n',
  );
  afterwordJson('official', 'import', dir, file, '--timezone', 'Australia/Sydney');
  const { milestones, range } = afterwordJson('official', 'leads', dir, '--run', run.run);
  expect(milestones.slice(-2)).toEqual([
    {
      name: 'First notification',
      time: run.notifications[0].time,
      lead: expect.stringMatching(/^2\d min before/),
    },
    { name: 'First official warning', time: '2020-01-06T10:30:00Z', lead: '' },
  ]);
  expect(
    range.looser <= run.notifications[0].time && run.notifications[0].time < range.stricter,
  ).toBe(true);
});

test.each([
  [['--profile', 'volcano'], 2, /no profile "volcano". Choose from/],
  [['--profile', 'any', '--classified'], 2, /has no classifier/],
  [
    ['--profile', scratchFile('p.json', '{"keywords": [{"word": "ash", "level": "pink"}]}')],
    1,
    /p.json.*keywords.0.level/,
  ],
  [
    ['--background', scratchFile('b.json', 'word,count')],
    1,
    /b.json: this is not a usable background/,
  ],
])('replay %j is refused in one line', (options, status, message) => {
  const result = afterword('replay', dir, ...options);
  expect(result.status).toBe(status);
  expect(result.stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
});

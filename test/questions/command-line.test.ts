import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { afterword, afterwordJson } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { floodArchive } from './flood.ts';

test(
  'search, replay, facts and the report obey an exclusion, and undoing it restores them',
  { timeout: 300_000 },
  () => {
    const folder = scratchFolder();
    const dir = join(folder, 'case');
    afterwordJson('import', dir, floodArchive());
    const results = () => {
      const { alerts, events, notifications } = afterwordJson(
        'replay',
        dir,
        '--profile',
        'flood',
        '--no-filter',
      );
      return {
        found: afterword('search', dir, 'killed', '--format', 'csv').stdout,
        replay: { alerts, events, notifications },
        infobox: afterwordJson('extract', dir, '--hazard', 'flood').infobox,
      };
    };
    const report = () => {
      afterwordJson('report', dir, '-o', join(folder, 'report.html'));
      return readFileSync(join(folder, 'report.html'), 'utf8');
    };
    const findingsIn = (html: string) => /<section[^>]*summary.*?<\/section>/s.exec(html)![0];
    const reportBefore = report();
    const before = results();
    expect(before.found).toContain('zombiequiz');
    expect(JSON.stringify(before.infobox.deaths)).toContain('"value":90');
    expect(before.replay.events[0].start).toMatch(/^2020-01-06T10/);
    expect(reportBefore).toContain('90 people killed');

    expect(afterwordJson('exclude', dir, '#zombiequiz', '--reason', 'A game')).toMatchObject({
      excluded: 40,
      posts: 821,
    });
    const reportDuring = report();
    expect(reportDuring).not.toContain('90 people killed');
    expect(reportDuring).toContain('40 more were excluded');
    expect(reportDuring).toContain('A game');
    const during = results();
    expect(during.found).not.toContain('zombiequiz');
    expect(JSON.stringify(during.infobox.deaths)).not.toContain('"value":90');
    expect(during.replay.events[0].start).toMatch(/^2020-01-07T01/);
    expect(afterwordJson('overview', dir)).toMatchObject({ posts: 821, excluded: 40, gaps: [] });

    expect(afterwordJson('exclude', dir, '--undo')).toMatchObject({ excluded: 0, posts: 861 });
    expect(findingsIn(report())).toBe(findingsIn(reportBefore));
    expect(results()).toEqual(before);
  },
);

test('gaps are given in ISO UTC, and wrong usage exits with 2', { timeout: 120_000 }, () => {
  const dir = scratchFolder();
  afterwordJson('import', dir, floodArchive());
  afterwordJson('gaps', 'add', dir, '2020-01-06 03:00', '2020-01-06T05:00+01:00');
  expect(afterwordJson('gaps', dir).gaps).toMatchObject([
    { start: '2020-01-06T03:00:00Z', end: '2020-01-06T04:00:00Z' },
  ]);
  expect(afterword('exclude', dir).status).toBe(2);
  expect(afterwordJson('exclude', dir, '-flood').posts).toBe(249);
});

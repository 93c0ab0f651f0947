import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import { recordAt } from '../../core/archive/original.ts';
import { openArchive } from '../../core/archive/reading/archive.ts';
import { findRecord } from '../../core/archive/reading/find-record.ts';
import { sourceNamed } from '../../core/archive/sources.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { stopWorkers } from '../../core/jobs/pool.ts';
import { caseOf } from '../support/cases.ts';
import { scratchFile } from '../support/scratch.ts';

afterAll(stopWorkers);

const POSTS = Array.from({ length: 30_000 }, (_, at) => ({
  id: `p${at + 1}`,
  text: `Café ${at + 1} is shut${at % 7 === 0 ? '\nfor now' : ''}`,
}));
const table = (newline: string) =>
  ['Storm posts', 'id,text', ...POSTS.map(({ id, text }) => `${id},"${text}"`)].join(newline);
const lines = POSTS.map((post) => JSON.stringify(post)).join('\n');
const pages = Array.from({ length: 300 }, (_, page) =>
  JSON.stringify({ posts: POSTS.slice(100 * page, 100 * page + 100) }),
).join('\n');

test.each([
  ['a table with a title', table('\r\n'), true],
  ['JSON lines in gzip', gzipSync(lines), true],
  ['an indented array', JSON.stringify(POSTS, null, 1), true],
  ['pages of results', pages, true],
  ['an array on one line', JSON.stringify(POSTS), false],
  ['UTF-16', Buffer.from(`\ufeff${table('\n')}`, 'utf16le'), false],
])(
  'in %s, a bookmark leads to the record that reading from the top does',
  async (_, content, has) => {
    const path = scratchFile('posts', content);
    const archive = await openArchive(path, {});
    for await (const items of archive.records()) void items;
    const { bookmarks } = archive;
    expect(bookmarks.length).toBe(Number(has));
    for (const position of bookmarks.flatMap(([at]) => [at, POSTS.length])) {
      const found = await findRecord({ path, settings: { bookmarks }, position });
      expect(found.written).toContain(`Café ${position} is`);
      expect(found).toEqual(await findRecord({ path, settings: {}, position }));
    }
  },
);

test('an import keeps its bookmarks with the source', async () => {
  const theCase = await caseOf();
  await importArchives(theCase, [scratchFile('posts.csv', table('\n'))], {}, quietJob());
  expect((await sourceNamed(theCase, 1)).settings.bookmarks).toHaveLength(1);
  const { written } = await recordAt(theCase, { source: 1, position: 29_999 });
  expect(written).toBe('p29999,"Café 29999 is shut"');
});

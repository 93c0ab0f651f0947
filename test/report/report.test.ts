import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeHTML } from 'entities';
import { beforeAll, expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import { describeSource } from '../../core/archive/sources.ts';
import type { Case } from '../../core/case/case.ts';
import { logHead } from '../../core/case/log.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { addOfficialAccounts } from '../../core/questions/accounts/official.ts';
import { notePost } from '../../core/report/analyst/notes.ts';
import { addPin } from '../../core/report/analyst/pins.ts';
import { Edition, type EditionOptions } from '../../core/report/document/edition.ts';
import { changeSection } from '../../core/report/draft/change.ts';
import { redactionRules } from '../../core/report/redaction/rules.ts';
import { writeReport } from '../../core/report/write.ts';
import { analyseCase } from '../../core/review/analyses.ts';
import { countPosts } from '../../core/search/selection.ts';
import { archiveOf, caseOf, START } from '../support/cases.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { unzipped } from './fixtures.ts';

const MARKUP = '</p></text><script>alert(1)</script><img src=x onerror=alert(1)> {b} =SUM(A1)';
const PRIVATE = /zq[a-z]+_\d|5550 1234|mail\.example|t\.co\/|Ione Marsh/i;
const FIRST_WORDS = 'flames are coming over the ridge behind our shed';
const REPORTS = [
  `Shit, ${FIRST_WORDS} \u0007 ${MARKUP}`,
  `RT @zqwren_1: ${FIRST_WORDS} near Katoomba http://t.co/abc`,
  'Bushfire: 12 homes destroyed and 3 people killed in Lithgow, says @shire_ses',
  'We need water and blankets in Lithgow, call 02 5550 1234 or zqtarn_2@mail.example.org',
  'RT @shire_ses: Emergency warning, leave now, the bushfire is at Springwood cc zqtarn_2',
];

let theCase: Case;
let archive: string;
let full: string;

beforeAll(async () => {
  const posts = Array.from({ length: 150 }, (_, i) => ({
    text:
      i < 60 && i > 0 ? `lunch number ${i} was lovely` : `${REPORTS[i % 5]} ${'!'.repeat(i % 3)}`,
    author: `${i % 2 ? 'zqwren' : 'zqtarn'}_${i % 40}`,
    time: START + (i < 60 ? i * 600_000 : 36_000_000 + i * 10_000),
  }));
  theCase = await caseOf();
  archive = archiveOf(posts, 'zqwren_1 posts.html');
  await importArchives(theCase, [archive], {}, quietJob());
  await describeSource(theCase, 1, {
    collector: 'Ione Marsh',
    method: 'Replies to zqtarn_2',
    query: 'from:zqwren_1',
  });
  await addOfficialAccounts(theCase, ['shire_ses']);
  await analyseCase(theCase, quietJob());
  await notePost(theCase, { seq: 0, starred: true, note: 'Seen by zqtarn_0' });
  await addPin(theCase, { selection: { query: `from:zqwren_1 OR "${FIRST_WORDS}"` } });
  await addPin(theCase, {
    selection: { query: '' },
    chart: {
      title: MARKUP,
      x: { title: MARKUP },
      y: { title: 'Account', kind: 'category' },
      series: ['@zqwren_3', MARKUP].map((name) => ({
        name,
        mark: 'bar',
        x: [3, 2],
        y: ['zqwren_1', '<b>'],
      })),
    },
  });
  full = await written('html');
}, 120_000);

async function written(ending: string, options: EditionOptions = {}, from = theCase) {
  const path = join(scratchFolder(), `report.${ending}`);
  await writeReport(from, path, options, quietJob());
  if (ending === 'html') return readFileSync(path, 'utf8');
  const files = [...(await unzipped(path))];
  return files.map(([name, content]) => name + (name.endsWith('.png') ? '' : content)).join('\n');
}

test('the report quotes with id, source and record, and prints the log’s head', async () => {
  const html = full;
  expect(html).toContain(`S***, ${FIRST_WORDS}`);
  expect(html).toContain('post 1 (source 1, record 1)');
  expect(html).toContain((await logHead(theCase))!.hash);
  expect(html).toMatch(/Key findings.*Contents.*<svg.*Limits.*Methods.*Sources.*Evidence/s);
  expect(await written('html', { maskProfanity: false })).toContain(`Shit, ${FIRST_WORDS}`);
});

test('every finding and figure cites evidence, and every cited search runs', async () => {
  const html = full;
  const summary = /<section[^>]*class="summary">.*?<\/section>/s.exec(html)![0];
  const claims = [
    ...summary.matchAll(/<li>.*?<\/li>/gs),
    ...html.matchAll(/<figcaption>.*?<\/figcaption>/gs),
  ];
  expect(claims.length).toBeGreaterThan(5);
  for (const [claim] of claims) expect(html).toContain(`id="${/href="#(.*?)"/.exec(claim)?.[1]}"`);
  const searches = [...html.matchAll(/id="evidence-\d+">Search: (.*?)</g)];
  expect(searches.length).toBeGreaterThan(5);
  for (const [, query] of searches) await countPosts(theCase, { query: decodeHTML(query) });
});

test('markup in a post or a chart stays text, and the page loads nothing', async () => {
  const html = full;
  expect(html).not.toMatch(/<(script|img|b|link|iframe|image|object)\b|@import|url\((?!#)/i);
  expect(html).not.toMatch(/<[^>]*\b(src|href)="(?!#)/);
  expect(decodeHTML(html)).toContain(`our shed  ${MARKUP}`);
  const docx = await written('docx');
  expect(docx).not.toMatch(/<script|<img|<w:hyperlink|TargetMode="External"/);
  expect(docx).not.toContain('\u0007');
  expect(decodeHTML(docx)).toContain(`our shed  ${MARKUP}`);
  expect(docx.match(/<w:drawing>/g)).toHaveLength(html.match(/<figure>/g)!.length);
});

test.each(['html', 'docx'])(
  'a redacted .%s holds no handle, contact, link or key',
  async (ending) => {
    expect(full).toMatch(PRIVATE);
    const redacted = await written(ending, { redact: true });
    expect(PRIVATE.exec(redacted)?.[0]).toBeUndefined();
    expect(redacted).not.toContain((await redactionRules(theCase)).key);
    expect(redacted).not.toContain('post 1 (source');
    expect(redacted).toContain('@shire_ses');
    expect(redacted).toContain('anyone can search the web');
  },
);

test('the edition without quotations has no run of a post’s words', async () => {
  const html = await written('html', { quotations: false });
  for (const words of [
    'coming over the ridge',
    'need water and blankets',
    'leave now, the bushfire',
  ]) {
    expect(html).not.toContain(words);
  }
});

test('a quotation is left out whole, whatever quotation marks it holds', async () => {
  const edition = await Edition.of(theCase, { quotations: false });
  expect(edition.text('About “fire”, as in “so “we” all said” that it was over”, twice')).toBe(
    'About “fire”, as in [quotation left out], twice',
  );
});

test('a dropped section leaves the report, and its finding the first page', async () => {
  const summary = (html: string) => /class="summary">.*?<\/section>/s.exec(html)![0];
  expect(summary(full)).toContain('12 homes');
  await changeSection(theCase, 'infobox', { dropped: true });
  await changeSection(theCase, 'starred', { dropped: true });
  const html = await written('html');
  expect(html).not.toMatch(/picked out by the analyst|Seen by/);
  expect(summary(html)).not.toContain('12 homes');
});

test('a report never replaces a source or a part of the case', async () => {
  const content = readFileSync(archive);
  await expect(writeReport(theCase, archive, {}, quietJob())).rejects.toThrow('is a source');
  expect(readFileSync(archive)).toEqual(content);
  const inside = join(theCase.dir, 'sources', 'report.html');
  await expect(writeReport(theCase, inside, {}, quietJob())).rejects.toThrow('part of the case');
  expect(() => writeReport(theCase, 'report.pdf', {}, quietJob())).toThrow('.html or a .docx');
});

test('a cancelled report leaves the earlier file as it was', async () => {
  const path = scratchFile('report.html', 'earlier');
  const job = quietJob(AbortSignal.abort(new Error('Cancelled.')));
  await expect(writeReport(theCase, path, {}, job)).rejects.toThrow('Cancelled.');
  expect(readdirSync(dirname(path))).toEqual(['report.html']);
  expect(readFileSync(path, 'utf8')).toBe('earlier');
});

test('empty, undated and authorless cases have a report too', async () => {
  const bare = await caseOf();
  expect(await written('html', { redact: true }, bare)).toContain('0 social media posts');
  await importArchives(bare, [scratchFile('a.csv', 'text\nfire at the mill\n')], {}, quietJob());
  await notePost(bare, { seq: 0, starred: true });
  const html = await written('html', {}, bare);
  expect(html).toContain('Undated · post');
  expect(html).not.toMatch(/undefined|NaN|Invalid|\bnull\b/);
});

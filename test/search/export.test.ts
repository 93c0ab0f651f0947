import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import type { Case } from '../../core/case/case.ts';
import { sql } from '../../core/case/sql.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { DAY, isoTime, MINUTE } from '../../core/present/format.ts';
import { EXPORT_FORMATS, type ExportFormat, IN_ORDER, type View } from '../../core/present/view.ts';
import { exportView } from '../../core/search/export/export.ts';
import { caseOf, START } from '../support/cases.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { caseFrom, fileOf } from './support.ts';

const FORMATS = Object.keys(EXPORT_FORMATS) as ExportFormat[];
const ALL = { query: '', ...IN_ORDER };

async function exported(theCase: Case, format: ExportFormat, options = {}, view = ALL) {
  const path = join(scratchFolder(), `it's [all] here.${format}`);
  await exportView(theCase, view, path, { format, ...options }, quietJob());
  return path;
}
async function stored(theCase: Case) {
  const posts = sql`SELECT * EXCLUDE (seq, source, position, tokens) FROM posts ORDER BY id`;
  const rows = await theCase.all<{ json: string }>(
    sql`SELECT to_json(post) AS json FROM (${posts}) AS post`,
  );
  return rows.map(({ json }) => JSON.parse(json));
}
const cellsOf = (path: string) =>
  Papa.parse<Record<string, string>>(readFileSync(path, 'utf8'), {
    header: true,
    skipEmptyLines: true,
  }).data;

const AWKWARD = [
  ...'=+-@\'",;\t\r\n \u0001\u2028\ufeff<0',
  '&amp;',
  '_x000D_',
  '1e5',
  'null',
  'NA',
  'true',
  '🔥',
  'RT @a: ',
];
const text = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: fc.constantFrom(...AWKWARD) }),
);
const line = text.map((any) => any.replace(/\s/g, '')).filter(Boolean);
const id = fc.oneof(
  fc.bigInt(1n, 2n ** 63n).map(String),
  fc.constantFrom('007', '1E5', '-12', 'a-9', '325000000000000000', 'at://did:plc:abc/post/1'),
);
const time = fc.oneof(
  fc.constant({ time: null }),
  fc.integer({ min: 1.2e12, max: 1.7e12 }).map((moment) => ({ time: isoTime(moment) })),
  fc
    .integer({ min: 14_000, max: 19_000 })
    .map((day) => ({ time: isoTime(day * DAY), date_only: true })),
);
const position = fc.option(
  fc.record({
    lat: fc.integer({ min: -89e6, max: 89e6 }).map((n) => n / 1e6),
    lon: fc.integer({ min: -179e6, max: 179e6 }).map((n) => n / 1e6),
  }),
);
const fields = fc.record(
  {
    id,
    text,
    author: fc.constantFrom('ann', '007', '=cmd', '-x_', 'Ann, of Wattle', '山田'),
    retweet: fc.boolean(),
    cut: fc.constant(true),
    retweet_of: id,
    retweeted_author: fc.constantFrom('rfs', '1234567890123'),
    reply_to: id,
    lang: fc.constantFrom('en', 'ja', 'und'),
    place: line,
    profile_location: line,
    links: fc.array(fc.webUrl(), { minLength: 1, maxLength: 2 }),
    link_titles: fc.array(line, { minLength: 1, maxLength: 2 }),
  },
  { requiredKeys: ['id', 'text'] },
);
const post = fc.tuple(fields, time, position).map((parts) => Object.assign({}, ...parts));
const archive = fc.uniqueArray(post, {
  selector: (one) => one.id,
  minLength: 1,
  maxLength: 120,
  size: 'max',
});

test('an export in any format imports back without loss', { timeout: 120_000 }, async () => {
  await fc.assert(
    fc.asyncProperty(archive, async (posts) => {
      const original = await caseFrom(fileOf(posts));
      const before = await stored(original);
      expect(new Map(before.map((row) => [row.id, row.text]))).toEqual(
        new Map(posts.map((one) => [one.id, one.text])),
      );
      for (const format of FORMATS) {
        expect(await stored(await caseFrom(await exported(original, format))), format).toEqual(
          before,
        );
      }
    }),
    { numRuns: 4, endOnFailure: true },
  );
});

const RISKY = [
  {
    id: '791557233689870337',
    text: '=HYPERLINK("https://example.org")',
    author: '@ann',
    lat: -33.5,
    lon: 150,
  },
  { id: '12', text: ' +1;=2*3', reply_to: '791557233689870337' },
];

test('no CSV cell is a formula, and a spreadsheet that rounds numbers loses no id', async () => {
  const theCase = await caseFrom(fileOf(RISKY));
  const path = await exported(theCase, 'csv');
  const rows = cellsOf(path);
  expect(rows).toMatchObject([
    { id: "'791557233689870337", text: `'${RISKY[0].text}`, lat: '-33.5' },
    { id: '12', text: "' +1;=2*3", reply_to: "'791557233689870337" },
  ]);
  const asSaved = (cell: string) =>
    /^(true|false)$/.test(cell)
      ? cell.toUpperCase()
      : /^\d{12,}$/.test(cell)
        ? Number(cell).toExponential(5)
        : cell;
  const resaved = Papa.unparse(
    { fields: Object.keys(rows[0]), data: rows.map((row) => Object.values(row).map(asSaved)) },
    { delimiter: ';' },
  );
  expect(await stored(await caseFrom(scratchFile('resaved.csv', resaved)))).toEqual(
    await stored(theCase),
  );
});

test('an export holds exactly the view, and the log has its digest', async () => {
  const texts = ['ash falling', 'RT @a: smoke here', 'smoke here', 'smoke there'];
  const theCase = await caseFrom(
    fileOf(texts.map((words) => ({ text: words, retweet: words.startsWith('RT') }))),
  );
  const path = await exported(
    theCase,
    'csv',
    {},
    { query: 'smoke', sort: 'spread', fold: 'copies' },
  );
  expect(cellsOf(path)).toMatchObject([
    { id: '3', copies: '2' },
    { id: '4', copies: '1' },
  ]);
  const details = await theCase.value<string>(sql`SELECT details FROM log WHERE action = 'export'`);
  expect(JSON.parse(details)).toMatchObject({
    query: 'smoke',
    posts: 2,
    sha256: expect.stringMatching(/^[\da-f]{64}$/),
  });
});

test.each(FORMATS)('a redacted %s names nobody, and keeps who replied to whom', async (format) => {
  const secret = {
    author: 'private_ann',
    profile_location: '12 Ridge Road',
    links: ['https://example.org/private_ann'],
    link_titles: ['private_ann'],
  };
  const theCase = await caseFrom(
    fileOf([
      {
        ...secret,
        id: '791557233689870337',
        text: 'Mail ann@example.org',
        lat: -33.51234,
        lon: 150.98765,
      },
      { id: '2', author: 'private_bo', text: '@private_ann safe?', reply_to: '791557233689870337' },
    ]),
  );
  const posts = await stored(await caseFrom(await exported(theCase, format, { redact: true })));
  expect(JSON.stringify(posts)).not.toMatch(/private|example|Ridge|7915572|51234/);
  const [reply, first] = posts.toSorted((a, b) => Number(!a.reply_to) - Number(!b.reply_to));
  expect(reply).toMatchObject({ reply_to: first.id, text: `@${first.author} safe?` });
});

test.each(FORMATS)(
  'a %s of no posts is still a file, and a cancelled one leaves nothing',
  async (format) => {
    const theCase = await caseFrom(fileOf(RISKY));
    expect(existsSync(await exported(theCase, format, {}, { ...ALL, query: 'unheard' }))).toBe(
      true,
    );
    const [folder, stop] = [scratchFolder(), new AbortController()];
    const job = { signal: stop.signal, progress: () => stop.abort(new Error('Cancelled')) };
    await expect(exportView(theCase, ALL, join(folder, 'out'), { format }, job)).rejects.toThrow(
      'Cancelled',
    );
    expect(readdirSync(folder)).toEqual([]);
  },
);

test('a post too long for an Excel cell is refused, not cut', async () => {
  const theCase = await caseFrom(fileOf([{ text: 'long '.repeat(7000) }]));
  await expect(exported(theCase, 'xlsx')).rejects.toThrow('32,767 characters');
});

test('a large export keeps the order of its view, whatever the order of import', async () => {
  // More posts than are read at a time. Every thousandth is dated far out of turn.
  const minutes = Array.from({ length: 63_000 }, (_, row) => (row % 1000 === 0 ? -row : row));
  const theCase = await caseOf(
    minutes.map((minute) => ({ text: minute < 0 ? 'odd' : 'ash', time: START + minute * MINUTE })),
  );
  const ids = minutes.map((_, row) => row + 1).sort((a, b) => minutes[a - 1] - minutes[b - 1]);
  const idsIn = async (view: View) =>
    cellsOf(await exported(theCase, 'csv', {}, view)).map(({ id }) => Number(id));
  expect(await idsIn(ALL)).toEqual(ids);
  expect(await idsIn({ ...ALL, query: 'ash', sort: 'newest' })).toEqual(
    ids.filter((id) => minutes[id - 1] >= 0).reverse(),
  );
  const workbook = new ExcelJS.Workbook();
  await workbook.xlsx.readFile(await exported(theCase, 'xlsx', { limit: 2100 }));
  const [, heading, ...cells] = workbook.worksheets[0].getColumn(1).values;
  expect([heading, ...cells.map(({ richText }) => richText[0].text)]).toEqual([
    'id',
    ...ids.slice(0, 2100).map(String),
  ]);
});

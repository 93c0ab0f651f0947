import { gzipSync } from 'node:zlib';
import { DuckDBInstance } from '@duckdb/node-api';
import ExcelJS from 'exceljs';
import iconv from 'iconv-lite';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSmallTable } from '../../core/archive/small-table.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { ID, idAt, NOON, read } from './support.ts';

const TEXTS = ['Fumée, près de l’école', 'He said "go"\nand went'];
const HEADER = 'id,created_at,text';
const ROWS = [
  '1,2021-02-03T12:00:05Z,"Fumée, près de l’école"',
  '2,2021-02-03T12:00:05Z,"He said ""go""\nand went"',
];
const CLEAN = [HEADER, ...ROWS, ''].join('\n');
const separated = (mark: string) => CLEAN.replace(/,(?! )/g, mark);

test.each([
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['UTF-16', iconv.encode(separated('\t'), 'utf16le', { addBOM: true })],
  ['Windows-1252', iconv.encode(CLEAN, 'windows-1252')],
  ['gzip', gzipSync(CLEAN)],
  ['semicolons', `sep=;\n${separated(';')}`],
  ['spaces after the commas', separated(', ')],
  ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['a title and export details', `Flood posts,,\nExported,2024-01-02,\n\n${CLEAN}`],
  ['names as words', CLEAN.replace(HEADER, ' ID ,Created At,TEXT')],
  [
    'empty rows and a trailing comma',
    [`${HEADER},`, ROWS[0], ',,', '  ', `${ROWS[1]},`].join('\n'),
  ],
  ['backslashes before quotes', CLEAN.replace('""go""', '\\"go\\"')],
  ['accents apart from their letters', CLEAN.normalize('NFD')],
  ['no header', ROWS.join('\n')],
])('a table saved with %s reads as the clean one does', async (_, content) => {
  expect(await read(content)).toMatchObject({
    texts: TEXTS,
    skips: [],
    posts: [{ time: NOON }, { time: NOON }],
  });
});

test('a legacy encoding is named, and can be corrected', async () => {
  const content = iconv.encode('text\nThe fire is out: пожар', 'windows-1251');
  expect((await read(content)).notes).toContain('not UTF-8');
  expect((await read(content, { encoding: 'windows-1251' })).texts).toEqual([
    'The fire is out: пожар',
  ]);
});

test("R's row names are told from a row with a cell too many", async () => {
  expect((await read('"text","tag"\n"1","Smoke","a"\n"2","Ash","b"\n')).texts).toEqual([
    'Smoke',
    'Ash',
  ]);
  expect((await read('id,text\n1,Smoke, ahead\n2,Ash\n')).skips).toEqual([
    [2, 'wrong number of fields'],
  ]);
});

test('a title is not taken for the header of a narrow table', async () => {
  expect((await read('Tweets,\ntext,label\nSmoke ahead,real\n')).texts).toEqual(['Smoke ahead']);
});

describe('damage', () => {
  test('an unclosed quote does not swallow the rows after it', async () => {
    const { texts, skips } = await read(
      'id,text,tag\n1,"never closed,a\n2,plain,b\n3,"with, comma",c\n4,"open, again,d\n5,last,e',
    );
    expect(texts).toEqual(['"never closed', 'plain', 'with, comma', 'last']);
    expect(skips).toEqual([[5, 'unclosed quote']]);
  });

  test('a tab-separated file without quoting keeps its quotes', async () => {
    const texts = ['"Get out', 'now," she said', 'ends in a quote"', '"whole"'];
    const content = ['id\ttext\tlabel', ...texts.map((text, row) => `${row}\t${text}\tx`), ''].join(
      '\n',
    );
    expect((await read(content)).texts).toEqual(texts);
  });

  test('shifted rows and repeated headers are skipped, with their lines', async () => {
    const { texts, skips } = await read(
      'id,text,author\n1,"a\nb",x\n2,too,many,y\n3,few\nid,text,author\n4,c,z\n',
    );
    expect(texts).toEqual(['a\nb', 'c']);
    expect(skips).toEqual([
      [4, 'wrong number of fields'],
      [5, 'wrong number of fields'],
      [6, 'repeated header'],
    ]);
  });

  test('a gzip file that is cut off gives its whole rows, and says so', async () => {
    const rows = Array.from({ length: 2000 }, (_, row) => `${row},post ${row * 7919} ends here`);
    const packed = gzipSync(['id,text', ...rows].join('\n'));
    const { texts, skips } = await read(packed.subarray(0, packed.length >> 1));
    expect(texts.length).toBeGreaterThan(500);
    expect(texts.every((text) => text.endsWith('ends here'))).toBe(true);
    expect(skips).toEqual([[texts.length + 2, 'the gzip file is damaged or cut off']]);
  });

  test('UTF-16 stays UTF-16 far into a file', async () => {
    const rows = Array.from({ length: 20_000 }, (_, row) => `${row}\tпожар 🔥`);
    const { texts } = await read(
      iconv.encode(['id\ttext', ...rows].join('\r\n'), 'utf16le', { addBOM: true }),
    );
    expect([texts.length, ...new Set(texts)]).toEqual([20_000, 'пожар 🔥']);
  });
});

test('a workbook is read from the sheet that holds posts', async () => {
  const workbook = new ExcelJS.Workbook();
  workbook
    .addWorksheet('About')
    .addRows([['Made for the review'], ['Page', 1], ['Page', 2], ['Page', 3]]);
  workbook
    .addWorksheet('Posts')
    .addRows([
      ['Flood posts'],
      [],
      ['id', 'date', 'text'],
      [ID, new Date(NOON + 3_600_000), TEXTS[1]],
      [Number(idAt(NOON, 2)), new Date(NOON), 12],
    ]);
  const { format, posts } = await read(Buffer.from(await workbook.xlsx.writeBuffer()));
  expect(format).toBe('xlsx');
  expect(posts).toMatchObject([{ id: ID, time: NOON, text: TEXTS[1] }, { text: '12' }]);
});

test('Parquet keeps 64-bit ids', async () => {
  const path = join(scratchFolder(), 'posts.parquet');
  const connection = await (await DuckDBInstance.create()).connect();
  await connection.run(
    `COPY (SELECT ${ID} AS id, TIMESTAMP '2021-02-03 12:00:05' AS date, 'Smoke' AS text) TO '${path}' (COMPRESSION zstd)`,
  );
  expect(await read(readFileSync(path))).toMatchObject({
    format: 'parquet',
    posts: [{ id: ID, time: NOON, text: 'Smoke' }],
  });
});

test('columns with unknown names are found by their cells, and can be named', async () => {
  const content = `ref,moment,words,aside\n${ID},2021-02-03T12:00:05Z,The river is over the road,two\n`;
  expect((await read(content)).posts).toMatchObject([
    { id: ID, time: NOON, text: 'The river is over the road' },
  ]);
  expect((await read(content, { map: { text: 'ASIDE' } })).texts).toEqual(['two']);
  await expect(read(content, { map: { text: 'body' } })).rejects.toThrow(
    'no column "body". Its columns are ref, moment',
  );
});

test('a small table is found below its title, and a bad row names its line', async () => {
  const table = await readSmallTable(
    scratchFile('t.csv', 'Timeline\n\nWhen;What happened\n10:00; Warning \n11:00\n'),
    ['when'],
  );
  expect(table).toMatchObject({
    rows: [
      ['10:00', 'Warning'],
      ['11:00', ''],
    ],
    lines: [4, 5],
  });
  expect(table.column('label', 'what_happened')).toBe(1);
  await expect(readSmallTable(scratchFile('t.csv', 'a,b\nx,y\nx,y\nx,y,z\n'))).rejects.toThrow(
    't.csv: line 4 has 3 cells',
  );
});

test('positions are read in any spelling, and a row of totals is no post', async () => {
  const rows = ['-33.5;15', '−33,5;15', '(33.5);１５', '33.5° S;15 E', '133;15'].map(
    (at) => `2021-02-03;a;${at}`,
  );
  const { posts, skips, notes } = await read(
    ['date;text;lat;lon', ...rows, 'Total;;-1;75'].join('\n'),
  );
  expect(posts.map(({ lat, lon }) => [lat, lon])).toEqual([
    ...Array(4).fill([-33.5, 15]),
    [undefined, undefined],
  ]);
  expect(skips).toEqual([[7, 'not a post']]);
  expect(notes).toContain('"133, 15" at line 6');
});

test('a language is known however it is typed', async () => {
  const typed = ['en', 'EN', 'en.', 'ｅｎ', 'English'];
  const { posts } = await read(['text,lang', ...typed.map((lang) => `Rain,${lang}`)].join('\n'));
  expect(posts.map(({ lang }) => lang)).toEqual(typed.map(() => 'en'));
});

test('UTF-8 stays UTF-8 after a long start in ASCII, and around a damaged byte', async () => {
  const start = 'text\n' + 'Smoke over the ridge again this morning\n'.repeat(8000);
  expect((await read(`${start}Peñalolén 🔥`)).texts.at(-1)).toBe('Peñalolén 🔥');
  const sound = Buffer.from('text\n' + 'Incendio en Peñalolén\n'.repeat(20));
  const { texts } = await read(Buffer.concat([sound, Buffer.from('Cut sh\xc3\n', 'latin1')]));
  expect([texts[0], texts.at(-1)]).toEqual(['Incendio en Peñalolén', 'Cut sh\ufffd']);
});

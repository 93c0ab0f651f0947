import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { RowSplitter } from '../../core/archive/records/delimited.ts';
import { ObjectSplitter } from '../../core/archive/records/json.ts';
import type { Splitter } from '../../core/archive/records/split.ts';
import { read } from './support.ts';

const awkward = fc.string({ unit: fc.constantFrom(...'ab ,"\n\r\\{}[]:é🔥'), maxLength: 12 });
const pieceSizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });

async function split(splitter: Splitter, text: string, sizes = [text.length]) {
  const pieces = [];
  for (let at = 0; at < text.length; at += pieces.at(-1)!.length) {
    pieces.push(text.slice(at, at + sizes[pieces.length % sizes.length]));
  }
  const records = [];
  for await (const some of splitter.split(pieces)) records.push(...some);
  return records;
}

const rowSplitter = () =>
  new RowSplitter({
    dialect: { delimiter: ',', newline: '\n', quoteChar: '"', escapeChar: '"' },
    header: { names: ['id', 'a', 'b'], rowsAbove: 0, familiar: 0 },
  });

test('rows come back whole, wherever the pieces end', async () => {
  const newlines = fc.constantFrom('\n', '\r\n');
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.constant('7'), awkward, awkward)),
      newlines,
      pieceSizes,
      async (rows, newline, sizes) => {
        const records = await split(rowSplitter(), Papa.unparse(rows, { newline }), sizes);
        expect(records.map(({ cells }) => cells)).toEqual(rows);
      },
    ),
  );
});

test('objects come back whole in any layout, wherever the pieces end', async () => {
  const objects = fc.array(
    fc.record({
      text: awkward,
      inner: fc.array(fc.dictionary(awkward, awkward), { maxLength: 2 }),
    }),
  );
  const layouts = fc.constantFrom<(values: object[]) => string>(
    (values) => values.map((value) => JSON.stringify(value)).join('\r\n'),
    (values) => values.map((value) => JSON.stringify(value, null, '\t')).join(''),
    (values) => JSON.stringify(values),
    (values) => JSON.stringify(values, null, 2),
  );
  await fc.assert(
    fc.asyncProperty(objects, layouts, pieceSizes, async (values, layout, sizes) => {
      const records = await split(new ObjectSplitter('\n'), layout(values), sizes);
      expect(records.map(({ json }) => json)).toEqual(values);
    }),
  );
});

test('damaged text gives the same records and lines, wherever the pieces end', async () => {
  const damaged = fc.string({
    unit: fc.constantFrom(...'a,,"\n', '{"a":', '}', '1'),
    maxLength: 60,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(damaged, pieceSizes, async (text, sizes) => {
      for (const make of [rowSplitter, () => new ObjectSplitter('\n')]) {
        expect(await split(make(), text, sizes)).toEqual(await split(make(), text));
      }
    }),
    { numRuns: 500 },
  );
});

test('characters survive the edge of a read, at every offset', async () => {
  for (let shift = 0; shift < 4; shift++) {
    const text = 'x'.repeat(shift) + '🔥'.repeat(70_000);
    expect((await read(`id,text\r\n1,${text}\r\n`)).texts[0] === text).toBe(true);
  }
});

import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { Case } from '../../core/case/case.ts';
import { loadCorpus } from '../../core/case/corpus.ts';
import { hashEntry, type LogEntry } from '../../core/case/log.ts';
import { readBatches, readColumns } from '../../core/case/read-columns.ts';
import { revisionOf } from '../../core/case/results.ts';
import { sql } from '../../core/case/sql.ts';
import { distinctSample } from '../../core/clusters/sample.ts';
import { corpusOf, tokensAt } from '../../core/text/corpus.ts';
import { packTexts } from '../../core/text/packed.ts';
import { caseOf, START } from '../support/cases.ts';
import { afterword } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

test('a stored corpus equals the same texts tokenised directly', async () => {
  const texts = Array.from(
    { length: 9000 },
    (_, i) => `Fires ${'near '.repeat(i % 5)}town${i % 700}!`,
  );
  const stored = await loadCorpus(await caseOf(texts));
  const direct = corpusOf(texts);
  expect(stored.terms.words).toEqual(direct.terms.words);
  expect([...stored.terms.stemIds]).toEqual([...direct.terms.stemIds]);
  expect([...stored.tokens.offsets]).toEqual([...direct.tokens.offsets]);
  expect([...stored.tokens.values]).toEqual([...direct.tokens.values]);
  expect(stored.time[8999]).toBe(START + 8999 * 60_000);
});

test('a filtered corpus keeps each post with its own tokens', async () => {
  const theCase = await caseOf(['one', 'two two', 'three three three', 'four four four four']);
  const { tokens, terms, size } = await loadCorpus(theCase, sql`len(text) IN (7, 19)`);
  const words = (row) => [...tokensAt(tokens, row)].map((id) => terms.words[id]).join(' ');
  expect([size, words(0), words(1)]).toEqual([2, 'two two', 'four four four four']);
});

test('posts come in the order of import when many threads read them', async () => {
  const theCase = await caseOf(['one']);
  await theCase.write('test', {}, async (transaction) => {
    await transaction.run(sql`
      INSERT INTO imported_posts SELECT p.* REPLACE (i AS seq) FROM range(1, 400000) t(i), imported_posts p ORDER BY i`);
    await transaction.run(sql`INSERT INTO excluded_posts VALUES (1, 8), (1, 399999)`);
  });
  const { seq } = await loadCorpus(theCase, sql`seq % 3 <> 1`);
  const wanted = Uint32Array.from({ length: 399_999 }, (_, i) => i).filter(
    (i) => i % 3 !== 1 && i !== 8,
  );
  expect(isDeepStrictEqual([...seq], [...wanted])).toBe(true);
  expect((await loadCorpus(theCase, sql`false`)).size).toBe(0);
});

test('queries go on working while the cache is emptied', async () => {
  const theCase = await caseOf(['one']);
  const limit = sql`SELECT current_setting('memory_limit')`;
  const before = await theCase.value(limit);
  const [, during] = await Promise.all([theCase.emptyCache(), theCase.value(limit)]);
  expect(during).toBe(before);
});

test('queries that leave each other too little memory all get their answers', async () => {
  const theCase = await caseOf();
  await theCase.all(sql`SET memory_limit = '64MB'`);
  const greedy = sql`SELECT len(list(i)) FROM range(1500000) t(i)`;
  const answers = await Promise.all(Array.from({ length: 8 }, () => theCase.value(greedy)));
  expect(answers).toEqual(Array(8).fill(1_500_000));
  await expect(theCase.value(sql`SELECT len(list(i)) FROM range(9e7::INT) t(i)`)).rejects.toThrow(
    'Memory',
  );
});

test('a folder that the database cannot use is refused by name', async () => {
  const dir = `${scratchFolder()}/why?/case`;
  await expect(Case.open(dir, { create: true })).rejects.toThrow('where the path has a "?"');
});

test('texts of any length and batches of lists are read as they were stored', async () => {
  const theCase = await caseOf();
  const query = sql`SELECT repeat('é', i % 20) AS text FROM range(5000) t(i)`;
  const { text } = await readColumns(theCase, query);
  expect(text).toEqual(packTexts(Array.from({ length: 5000 }, (_, i) => 'é'.repeat(i % 20))));

  const lists = sql`SELECT range(i % 4)::INTEGER[] AS list FROM range(40000) t(i)`;
  const lengths = await readBatches(theCase, lists, async (batches) => {
    const all = [];
    for await (const { list } of batches) {
      for (let row = 1; row < list.offsets.length; row++) all.push(tokensAt(list, row - 1).join());
    }
    return all;
  });
  expect(lengths).toEqual(
    Array.from({ length: 40000 }, (_, i) => ['', '0', '0,1', '0,1,2'][i % 4]),
  );
});

test('columns go in and come out with their nulls', async () => {
  const theCase = await caseOf();
  await theCase.write('test', {}, async (transaction) => {
    await transaction.run(sql`CREATE TABLE t (n DOUBLE, s VARCHAR, l FLOAT[], none VARCHAR)`);
    await transaction.append('t', {
      s: ['a\0b', null, '\ud83d'],
      n: Float64Array.of(1.5, NaN, START),
      l: { offsets: Uint32Array.of(0, 2, 2, 3), values: Float32Array.of(1, 2, 3) },
      none: null,
    });
  });
  expect(await theCase.all(sql`FROM t`)).toEqual([
    { n: 1.5, s: 'a\0b', l: [1, 2], none: null },
    { n: null, s: null, l: [], none: null },
    { n: START, s: '\ufffd', l: [3], none: null },
  ]);
  const { l } = await readColumns(theCase, sql`SELECT l FROM t WHERE n = ${START}`);
  expect([...l.values]).toEqual([3]);
});

test('a failed write leaves neither rows nor a log entry', async () => {
  const theCase = await caseOf(['a post']);
  const before = await revisionOf(theCase);
  const failing = theCase.write('exclude', {}, async (transaction) => {
    const seq = Uint32Array.from(await transaction.value(sql`SELECT list(seq) FROM posts`));
    await transaction.run(sql`CREATE TABLE half (seq UINTEGER)`);
    await transaction.append('half', { seq });
    throw new Error('no');
  });
  await expect(failing).rejects.toThrow('no');
  expect(await revisionOf(theCase)).toBe(before);
  expect(await theCase.all(sql`FROM duckdb_tables() WHERE table_name = 'half'`)).toEqual([]);
  expect(await theCase.all(sql`FROM log WHERE action = 'exclude'`)).toEqual([]);
});

test('writes that overlap still form one chain in the log', async () => {
  const theCase = await caseOf();
  await Promise.all(Array.from({ length: 20 }, (_, n) => theCase.log(`action ${n % 7}`, { n })));
  const log = await theCase.all<LogEntry>(sql`FROM log ORDER BY id`);
  expect(log.map(({ id }) => id)).toEqual(Array.from({ length: 21 }, (_, i) => i + 1));
  log.forEach((entry, i) => expect(entry.hash).toBe(hashEntry(log[i - 1]?.hash ?? '', entry)));
});

test('aborting interrupts a running query', async () => {
  const theCase = await caseOf();
  const endless = sql`SELECT max(hash(range)) FROM range(1000000000000)`;
  await expect(theCase.all(endless, AbortSignal.timeout(100))).rejects.toThrow(/timeout/);
});

test('an open case cannot be opened again, here or by another process', async () => {
  const { dir } = await caseOf(['a post']);
  await expect(Case.open(dir)).rejects.toThrow('already open');
  expect(afterword('serve', dir, '--port', '0').stderr).toContain('open elsewhere');
});

test('a case from a newer version is refused', async () => {
  const dir = scratchFolder();
  const theCase = await Case.open(dir, { create: true });
  await theCase.write('migrate', {}, (t) => t.run(sql`INSERT INTO format VALUES (99, 1)`));
  await theCase.close();
  await expect(Case.open(dir)).rejects.toThrow('newer Afterword');
});

test('values are bound as they are', async () => {
  const row = await (
    await caseOf()
  ).first(
    sql`SELECT ${"'; --"} AS text, ${START} AS time, ${null} AS none, ${true} AS yes, ${[0.5]} AS list`,
  );
  expect(row).toEqual({ text: "'; --", time: START, none: null, yes: true, list: [0.5] });
});

test('a query that names the posts twice makes no temporary copy of them', async () => {
  const theCase = await caseOf(['smoke', 'smoke', 'ash']);
  const [{ explain_value: plan }] = await theCase.all<{ explain_value: string }>(sql`
    EXPLAIN SELECT text, time, copy_key FROM posts
    JOIN (${distinctSample(sql`true`, 10)}) USING (seq)`);
  expect(plan).toContain('HASH_JOIN');
  expect(plan).not.toContain('CTE_SCAN');
});

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Case } from '../../core/case/case.ts';
import { raw } from '../../core/case/sql.ts';
import { afterword, afterwordJson } from '../support/cli.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

// A reviewed slice of the fictional sample, as format 1 saved it. These files are never made again.
const saved = (name) => join(import.meta.dirname, '../fixtures/format-1', name);
const unpacked = (name) => gunzipSync(readFileSync(saved(name)));

function savedCase() {
  const dir = scratchFolder();
  cpSync(saved('case'), dir, { recursive: true });
  writeFileSync(join(dir, 'case.duckdb'), unpacked('case/case.duckdb.gz'));
  return dir;
}

function savedBundle() {
  const dir = join(scratchFolder(), 'case');
  afterwordJson('unpack', saved('case.afterword'), '-o', dir);
  return dir;
}

test.each([
  ['case', savedCase],
  ['bundle', savedBundle],
])('a %s of format 1 opens whole', async (_, restore) => {
  const dir = restore();
  const expected = JSON.parse(readFileSync(saved('rows.json'), 'utf8'));
  const theCase = await Case.open(dir);
  const rows = {};
  for (const table in expected)
    rows[table] = await theCase.value(raw(`SELECT count(*) FROM ${table}`));
  await theCase.close();
  expect(rows).toEqual(expected);
  expect(afterword('verify', dir).status).toBe(0);
  expect(afterword('search', dir, 'smoke', '--count').stdout).toBe('45\n');
  const report = join(scratchFolder(), 'report.html');
  afterwordJson('report', dir, '-o', report);
  expect(readFileSync(report, 'utf8')).toContain('Check this one');
});

test('a model file of format 1 gives the predictions that it gave', () => {
  const model = scratchFile('model.json', unpacked('model.json.gz'));
  const { counts } = afterwordJson('classify', savedCase(), '--model', model);
  expect(counts).toEqual({ other: 306, real: 424 });
});

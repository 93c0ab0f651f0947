import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Case } from '../../core/case/case.ts';
import { raw } from '../../core/case/sql.ts';
import { afterword, afterwordJson } from '../support/cli.ts';
import { saved, savedCase, unpacked } from '../support/format-1.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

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

test('a bundle of format 1 verifies, and is left as it was', () => {
  const bytes = readFileSync(saved('case.afterword'));
  const bundle = scratchFile('case.afterword', bytes);
  expect(afterword('verify', bundle).status).toBe(0);
  expect(readFileSync(bundle).equals(bytes)).toBe(true);
});

test('a note from format 1 is guarded once the case has been opened, whatever format it then claims', async () => {
  const dir = savedCase();
  const theCase = await Case.open(dir);
  await theCase.all(
    raw("UPDATE post_notes SET note = 'Fine'; DELETE FROM format WHERE version > 1"),
  );
  await theCase.close();
  const { status, stdout, stderr } = afterword('verify', dir);
  expect(status).toBe(1);
  expect(stdout + stderr).toContain('star or note');
});

test('a model file of format 1 gives the predictions that it gave', () => {
  const model = scratchFile('model.json', unpacked('model.json.gz'));
  const { counts } = afterwordJson('classify', savedCase(), '--model', model);
  expect(counts).toEqual({ other: 306, real: 424 });
});

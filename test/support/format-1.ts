import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { scratchFolder } from './scratch.ts';

// A reviewed slice of the fictional sample, as format 1 saved it. These files are never made again.
export const saved = (name) => join(import.meta.dirname, '../fixtures/format-1', name);
export const unpacked = (name) => gunzipSync(readFileSync(saved(name)));

export function savedCase() {
  const dir = scratchFolder();
  cpSync(saved('case'), dir, { recursive: true });
  writeFileSync(join(dir, 'case.duckdb'), unpacked('case/case.duckdb.gz'));
  return dir;
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'afterword-test-'));
const cleanUps: (() => Promise<unknown>)[] = [];

afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
  rmSync(root, { recursive: true, force: true });
});

/** Runs when the test file ends, before its scratch folders go. */
export function atEnd(cleanUp: () => Promise<unknown>) {
  cleanUps.push(cleanUp);
}

export function scratchFolder() {
  return mkdtempSync(join(root, 'in-'));
}

export function scratchFile(name: string, content: string | Uint8Array) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

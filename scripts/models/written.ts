import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The invented, model-labelled posts of a file in examples/. */
export function readWritten(name: string): string[] {
  const lines = readFileSync(join(import.meta.dirname, 'examples', `${name}.txt`), 'utf8');
  return lines.split(/\r?\n/).filter((line) => line !== '' && !line.startsWith('# '));
}

const HAZARD_WORDS = ['hurricane', 'storm', 'flood', 'earthquake', 'typhoon', 'bushfire'];
const COPIES = 3;

/** Each joke and grumble, about a few of the hazards in turn. */
export function readBanter(): string[] {
  return readWritten('banter').flatMap((line, at) =>
    Array.from({ length: COPIES }, (_, copy) =>
      line.replaceAll('HAZARD', HAZARD_WORDS[(at + copy) % HAZARD_WORDS.length]),
    ),
  );
}

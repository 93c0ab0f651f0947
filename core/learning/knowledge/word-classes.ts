import { readFileSync } from 'node:fs';
import { resourcePath } from '../../installation.ts';
import { stemOf } from '../../text/stems.ts';
import type { Background } from '../features/word-parts.ts';

export const WORD_CLASS = 'k:';

/** Against 1 for a stem. Chosen on development posts. */
export const CLASS_VALUE = 1.2;

let known: Map<string, Set<string>> | undefined;

/** For each stem in resources/models/word-classes.txt, the feature names of its classes. */
export function wordClasses(): Map<string, Set<string>> {
  if (known) return known;
  known = new Map();
  const lines = readFileSync(resourcePath('models', 'word-classes.txt'), 'utf8').split(/\r?\n/);
  for (const line of lines.filter((line) => /^\w/.test(line))) {
    const [name, words] = line.split(': ');
    for (const stem of words.split(' ').map(stemOf)) {
      known.set(stem, (known.get(stem) ?? new Set<string>()).add(WORD_CLASS + name));
    }
  }
  return known;
}

export const emitWordClasses: Background = (stem, emit) => {
  for (const name of wordClasses().get(stem) ?? []) emit(name, CLASS_VALUE);
};

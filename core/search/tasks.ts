import { groupNearCopies } from '../clusters/near-copies.ts';
import type { Corpus } from '../text/corpus.ts';
import type { Formatter, Formatting } from './export/format.ts';

export function nearCopies(corpus: Corpus): Uint32Array {
  return groupNearCopies(corpus);
}

export async function detectLanguages(texts: string[]): Promise<string[]> {
  // The detector's tables are large, so only this task loads them.
  return (await import('./languages/detect.ts')).detectLanguages(texts);
}

export async function formatter(formatting: Formatting): Promise<Formatter> {
  return (await import('./export/format.ts')).formatterFor(formatting);
}

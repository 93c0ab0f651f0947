import { readFileSync } from 'node:fs';
import { resourcePath } from '../../installation.ts';
import type { WordKnowledge } from '../model/model.ts';
import type { LexiconEntry } from './lexicon.ts';

/** What Win and Aung's features draw on, made from past disasters. */
export interface PastKnowledge extends Required<Omit<WordKnowledge, 'lexicon'>> {
  /** By hazard. */
  lexicons: Record<string, LexiconEntry[]>;
}

export const KNOWLEDGE_PATH = resourcePath('models', 'knowledge.json');

let loaded: PastKnowledge | undefined;

export function shippedKnowledge(): PastKnowledge {
  return (loaded ??= JSON.parse(readFileSync(KNOWLEDGE_PATH, 'utf8')) as PastKnowledge);
}

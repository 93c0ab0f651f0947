import type { STATEMENT_KINDS } from '../../present/facts/statements.ts';
import { stemOf } from '../../text/stems.ts';

/** A triplet, or a textual pair whose attribute is the predicate and whose value is the object. */
export interface Statement {
  kind: (typeof STATEMENT_KINDS)[number];
  subject: string;
  predicate: string;
  object: string;
}

const MOST_STEMS_KEPT = 50_000;
const knownStems = new Map<string, string>();

function knownStemOf(word: string): string {
  let stem = knownStems.get(word);
  if (stem === undefined) {
    if (knownStems.size >= MOST_STEMS_KEPT) knownStems.clear();
    knownStems.set(word, (stem = stemOf(word)));
  }
  return stem;
}

const stems = (phrase: string): string[] =>
  phrase
    .toLowerCase()
    .split(/[\s-]+/)
    .map(knownStemOf);

/** Equal for statements that differ only in tense, number or the modifiers of their subject. */
export function gistOf({ kind, subject, predicate, object }: Statement): string {
  const actor = kind === 'triplet' ? stems(subject.replace(/ of .*/i, '')).slice(-1) : [];
  const figures = kind === 'triplet' ? (subject.match(/\d[\d.,]*/g) ?? []) : [];
  return [kind, ...figures, ...actor, ...stems(predicate), ...stems(object)].join('_');
}

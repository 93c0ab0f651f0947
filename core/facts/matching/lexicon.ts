import { type Attribute, countedNouns, isNumeric } from '../schema.ts';
import { type Found, PhraseIndex } from './phrase-index.ts';

/** The part that a phrase plays for an attribute. */
export interface Sense {
  attribute: Attribute;
  role: 'synonyms' | 'before' | 'after' | 'unless' | 'unit' | 'noun';
  /** For a unit, how many of the attribute's own unit it makes. */
  factor: number;
}
export type Cue = Found<Sense>;

/** All the phrases of the numeric attributes. */
export function lexiconOf(attributes: Attribute[]): PhraseIndex<Sense> {
  const index = new PhraseIndex<Sense>();
  for (const attribute of attributes.filter(isNumeric)) {
    for (const role of ['synonyms', 'before', 'after', 'unless'] as const) {
      for (const phrase of attribute[role]) index.add(phrase, { attribute, role, factor: 1 });
    }
    for (const noun of countedNouns(attribute))
      index.add(noun, { attribute, role: 'noun', factor: 1 });
    for (const [unit, factor] of Object.entries(attribute.units)) {
      index.add(unit, { attribute, role: 'unit', factor });
    }
  }
  return index;
}

export function isName({ meaning: { role } }: Cue): boolean {
  return role === 'synonyms' || role === 'before' || role === 'after';
}

export function namesFrom(side: 'before' | 'after', { meaning: { role } }: Cue): boolean {
  return role === side || role === 'synonyms';
}

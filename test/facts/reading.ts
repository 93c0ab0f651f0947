import { FactReader } from '../../core/facts/fact-reader.ts';
import { sentencesOf } from '../../core/facts/parser/sentences.ts';
import { shippedAttributes } from '../../core/facts/schema.ts';
import { taggerFor } from '../../core/places/tasks.ts';

export const tagger = taggerFor({ usages: new Map(), local: [] });
const reader = new FactReader(shippedAttributes(), (text) => tagger.tag(text));

/** The facts of a post from 2020, in the archive of a storm called Mona. */
export function factsOf(text: string) {
  return reader.read(text, sentencesOf(text), {
    year: 2020,
    storms: new Set(['mona']),
    otherStorms: new Set(['katrina']),
    ownKind: new Set(['hurricane']),
    otherKinds: new Set(['quake']),
  });
}

export function valuesOf(text: string) {
  return factsOf(text)
    .map(({ attribute, value, detail }) => `${attribute}=${value ?? detail}`)
    .join(' ');
}

import type { Sentence } from '../parser/sentences.ts';

/** The dependents that belong to a noun's complete form (slide 14). */
const MODIFIERS = ['compound', 'amod', 'nummod', 'flat', 'nmod:poss', 'fixed'];

function extent(sentence: Sentence, head: number): number[] {
  const belongs = (at: number): boolean =>
    sentence.words[at].lower === 'no' || sentence.arcs[at].relation !== 'det';
  const own = sentence.dependents(head, ...MODIFIERS, 'det').filter(belongs);
  const parts = sentence
    .dependents(head, 'nmod')
    .filter((at) => at > head && prepositionOf(sentence, at) === 'of');
  return [head, ...[...own, ...parts].flatMap((at) => extent(sentence, at))];
}

function isInName({ words, arcs }: Sentence, at: number): boolean {
  return /^NNP?$/.test(arcs[at]?.tag) && !words[at].sign && words[at].text !== words[at].lower;
}

/** A noun with its modifiers, as written: "many flights", "state of emergency". */
export function nounPhrase(sentence: Sentence, head: number): string {
  const words = extent(sentence, head);
  let [first, last] = [Math.min(...words), Math.max(...words)];
  // The parser often gives the outer words of a long name to something else.
  while (isInName(sentence, first) && isInName(sentence, first - 1)) first--;
  while (isInName(sentence, last) && isInName(sentence, last + 1)) last++;
  return sentence.phrase(first, last);
}

/** "at", "out to", "because of". */
export function prepositionOf(sentence: Sentence, head: number): string | undefined {
  const marks = sentence
    .dependents(head, 'case')
    .filter((at) => at < head && /^(?:IN|TO|VB|RP)/.test(sentence.arcs[at].tag));
  const words = marks.flatMap((at) => [at, ...sentence.dependents(at, 'fixed')]);
  return words.map((at) => sentence.words[at].lower).join(' ') || undefined;
}

/** A word and those joined to it by "and" or a comma. */
export function withConjuncts(sentence: Sentence, head: number): number[] {
  return [head, ...sentence.dependents(head, 'conj').filter((at) => !isVerb(sentence, at))];
}

export function isVerb(sentence: Sentence, at: number): boolean {
  return sentence.arcs[at].tag.startsWith('VB');
}

/** A noun, name or number. Pronouns and marks say nothing away from their post. */
export function isThing(sentence: Sentence, at: number): boolean {
  const isPronoun = /^(?:every|any|some|no)(?:one|body|thing)$/.test(sentence.words[at].lower);
  return (
    !isPronoun &&
    /^(?:NN|CD)/.test(sentence.arcs[at].tag) &&
    /[\p{L}\p{N}]/u.test(sentence.words[at].text)
  );
}

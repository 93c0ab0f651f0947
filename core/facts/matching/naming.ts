import { governorsOf, LINKS, type NumericPair, type Tie } from '../extractors/numeric-pairs.ts';
import type { Word } from '../parser/sentences.ts';
import { type Cue, isName, namesFrom } from './lexicon.ts';
import type { Reading } from './match-score.ts';

/** The synonym that names a figure, and how closely it is tied to it. */
export interface Naming {
  name?: Cue;
  closeness: number;
}

/** A name with one word of substance between it and its figure passes; with two it does not. */
export const LEAST_CLOSENESS = 0.6;
/** The closeness of a name that is tied to its figure by the tree, a linking verb or a list. */
export const INDIRECT = 0.65;
/** A name that stands before its figure loses a tie, as "dead" does in "many dead 12 hurt". */
export const JUST_BEFORE = 0.95;
const UNNAMED: Naming = { closeness: 0 };
const FARTHEST_NAME = 12;
const LIST_JOINS = ['and', '&', ','];

/** Whether a name can be the subject of "rises to", as "toll" and "number of injured" can. */
function isNoun(words: Word[], name: Cue): boolean {
  const endsAsNoun = /(?:toll|count|[^e]s|ies|ees|dead|missing|ment|age|tude|depth|mag|category)$/;
  const isCounted = words
    .slice(0, name.first)
    .some(({ lower }) => /^(?:number|total)$/.test(lower));
  return endsAsNoun.test(words[name.last].lower) || isCounted;
}

function leadsTo(ties: Tie[], cue: Cue): boolean {
  return (
    namesFrom('before', cue) && ties.some(({ at, closeness }) => at === cue.last && closeness === 1)
  );
}

export function isTaken({ matches }: Reading, cue: Cue): boolean {
  return matches.some(({ name }) => name?.first === cue.first);
}

/** Slide 9: in "killed 39 injured 155" and "Mag: 3 Depth: 116" each name opens a pair. */
function opensNextPair(reading: Reading, pair: NumericPair, name: Cue): boolean {
  const { pairs, cues, sentence } = reading;
  const next: NumericPair | undefined = pairs[pairs.indexOf(pair) + 1];
  if (!next || !leadsTo(next.before, name)) return false;
  const isNamedLater = cues.some(
    (cue) => namesFrom('after', cue) && next.object.includes(cue.first),
  );
  const hasColon = sentence.words[name.last + 1].text === ':';
  const hasOwnName = cues.some((cue) => !isTaken(reading, cue) && leadsTo(pair.before, cue));
  return hasOwnName && (hasColon || !isNamedLater);
}

function nameAfter(reading: Reading, pair: NumericPair, name: Cue, unit?: Cue): Naming {
  const tie = pair.after.find(({ at }) => at === name.first);
  if (!tie || !namesFrom('after', name) || opensNextPair(reading, pair, name)) return UNNAMED;
  // The name may be the counted thing itself, as in "12 storm-related deaths".
  const isCounted = /(?:deaths|ities|ries|ees)$/.test(reading.sentence.words[name.first].lower);
  if (isCounted && !unit && pair.object.includes(name.first))
    return { name, closeness: tie.closeness === 1 ? 1 : INDIRECT };
  // Whatever describes the counted thing does not part it from its name.
  const base = pair.after.find(({ at }) => at === (unit?.last ?? -1) + 1)?.closeness ?? 1;
  const rivals = reading.cues.filter(
    (cue) => isName(cue) && cue.meaning.attribute.counts.length > 0,
  );
  const isScreened = rivals.some(
    ({ first }) => first > pair.quantity.last && first < name.first && first > (unit?.last ?? -1),
  );
  return isScreened ? UNNAMED : { name, closeness: Math.min(1, tie.closeness / base) };
}

function nameBefore({ sentence: { words } }: Reading, pair: NumericPair, name: Cue): Naming {
  if (!leadsTo(pair.before, name)) return UNNAMED;
  // A verb reaches no further than its object: "evacuated to 14 Mill Street" counts nobody.
  const isPrepositional =
    name.last + 1 < pair.quantity.first && /^(?:to|at)$/.test(words[name.last + 1].lower);
  return isPrepositional && !isNoun(words, name) ? UNNAMED : { name, closeness: JUST_BEFORE };
}

/** The closest of `names` that stands by the figure. */
export function nameBeside(reading: Reading, pair: NumericPair, names: Cue[], unit?: Cue): Naming {
  return names
    .flatMap((name) => [nameAfter(reading, pair, name, unit), nameBefore(reading, pair, name)])
    .reduce((best, naming) => (naming.closeness > best.closeness ? naming : best), UNNAMED);
}

/** "The toll from the storm that hit Leyte rises to 52". */
function nameByLink(
  { sentence: { words } }: Reading,
  pair: NumericPair,
  earlier: Cue[],
  unit?: Cue,
): Cue | undefined {
  const name = earlier.findLast((cue) => isNoun(words, cue));
  if (!name) return undefined;
  const { first, bound } = pair.quantity;
  const [lead, secondLead] = [words[first - 1].lower, words[first - 2]?.lower];
  if (words[name.last].lower === 'toll')
    return LINKS.has(lead) || (bound && !unit) ? name : undefined;
  // "Aid to 50 people" is no link, as "rises to 50 people" is.
  const isLinked =
    LINKS.has(lead) && lead !== 'of' && (!unit || lead.length > 2 || LINKS.has(secondLead));
  const following: Word | undefined = words[pair.object[0]];
  const isAlone = unit || !following || following.sign || following.text !== following.lower;
  return isLinked && isAlone ? name : undefined;
}

/** "Has burned 500 acres and 30 homes". */
function nameByList(
  { sentence: { words }, pairs }: Reading,
  pair: NumericPair,
  earlier: Cue[],
  unit?: Cue,
): Cue | undefined {
  const previous: NumericPair | undefined = pairs[pairs.indexOf(pair) - 1];
  if (!unit || !previous || !LIST_JOINS.includes(words[pair.quantity.first - 1].lower))
    return undefined;
  const hasOwnVerb = pair.after.some(
    ({ at }) => at > unit.last && /(?:ed|ing)$/.test(words[at].lower),
  );
  return hasOwnVerb ? undefined : earlier.findLast((cue) => leadsTo(previous.before, cue));
}

/** Slide 10: the figure's verb, or that verb's subject. */
function nameByTree(
  { sentence }: Reading,
  pair: NumericPair,
  names: Cue[],
  unit?: Cue,
): Cue | undefined {
  const { first, number } = pair.quantity;
  const isBare = pair.object.length === 0 && sentence.words[number].lower !== 'one';
  if (!(unit || isBare) || names.every((name) => Math.abs(name.first - first) > FARTHEST_NAME))
    return undefined;
  const { predicate, subject } = governorsOf(sentence, pair);
  const isLinked = LINKS.has(sentence.words[first - 1]?.lower);
  return names.find((cue) =>
    cue.first === predicate
      ? namesFrom(predicate < first ? 'before' : 'after', cue)
      : isLinked && subject.includes(cue.last) && isNoun(sentence.words, cue),
  );
}

/** A name that stands further off. The sentence is parsed only if nothing simpler finds one. */
export function nameAfar(reading: Reading, pair: NumericPair, names: Cue[], unit?: Cue): Naming {
  if (names.length === 0) return UNNAMED;
  const earlier = names.filter(
    (name) => name.last < pair.quantity.first && namesFrom('before', name),
  );
  const name =
    nameByLink(reading, pair, earlier, unit) ??
    nameByList(reading, pair, earlier, unit) ??
    nameByTree(reading, pair, names, unit);
  return name ? { name, closeness: INDIRECT } : UNNAMED;
}

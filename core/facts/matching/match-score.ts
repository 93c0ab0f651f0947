import { governorsOf, LINKS, type NumericPair, type Tie } from '../extractors/numeric-pairs.ts';
import { isYear } from '../numbers/labels.ts';
import type { Sentence } from '../parser/sentences.ts';
import type { Attribute } from '../schema.ts';
import { type Cue, isName, namesFrom } from './lexicon.ts';
import { matchUnit, type UnitMatch } from './unit-match.ts';

/** A numeric pair read as an attribute of the schema. */
export interface Match {
  pair: NumericPair;
  attribute: Attribute;
  /** In the attribute's own unit. */
  value: number;
  score: number;
  name?: Cue;
  unit?: Cue;
}

/** A sentence with its schema phrases, and the figures that have been read so far. */
export interface Reading {
  sentence: Sentence;
  cues: Cue[];
  pairs: NumericPair[];
  matches: Match[];
}

interface Naming {
  name?: Cue;
  closeness: number;
}

/** A name with one word of substance between it and its figure passes; with two it does not. */
const LEAST_CLOSENESS = 0.6;
/** The closeness of a name that is tied to its figure by the tree, or by a list that both are in. */
const INDIRECT = 0.65;
const UNIT_WEIGHT = 0.5;
/** A name that stands before its figure loses a tie, as "dead" does in "many dead 12 hurt". */
const BEFORE_HANDICAP = 0.05;
const UNNAMED: Naming = { closeness: 0 };

const closest = (namings: Naming[]): Naming =>
  namings.reduce((best, naming) => (naming.closeness > best.closeness ? naming : best), UNNAMED);

/** Slide 9: in "killed 39 injured 155" and "Mag: 3 Depth: 116" each name opens a pair. */
function opensNextPair(
  { pairs, cues, matches, sentence }: Reading,
  pair: NumericPair,
  name: Cue,
): boolean {
  const next: NumericPair | undefined = pairs[pairs.indexOf(pair) + 1];
  const leadsTo = (ties: Tie[], cue: Cue): boolean =>
    namesFrom('before', cue) &&
    ties.some(({ at, closeness }) => at === cue.last && closeness === 1);
  if (!next || !leadsTo(next.before, name)) return false;
  const isFree = (cue: Cue): boolean => matches.every((match) => match.name?.first !== cue.first);
  const isNamedLater = cues.some(
    (cue) => namesFrom('after', cue) && next.object.includes(cue.first),
  );
  const hasColon = sentence.words[name.last + 1].text === ':';
  return (
    (hasColon || !isNamedLater) && cues.some((cue) => isFree(cue) && leadsTo(pair.before, cue))
  );
}

function nameBeside(reading: Reading, pair: NumericPair, names: Cue[], unit?: Cue): Naming {
  const isLed = (at: number): boolean =>
    reading.cues.some((cue) => isName(cue) && cue.first === at);
  // Whatever describes the counted thing does not part it from its name.
  const base = pair.after.find(({ at }) => at === (unit?.last ?? -1) + 1)?.closeness ?? 1;
  const after = names.flatMap((name) => {
    const tie = pair.after.find(({ at }) => at === name.first);
    if (!tie || !namesFrom('after', name) || opensNextPair(reading, pair, name)) return [];
    const isScreened = pair.after.some(
      ({ at }) => at < name.first && at !== unit?.first && isLed(at),
    );
    return {
      name,
      closeness: Math.min(1, tie.closeness / base) * (isScreened ? LEAST_CLOSENESS : 1),
    };
  });
  const before = names.flatMap((name) => {
    const tie = pair.before.find(({ at }) => at === name.last);
    if (!tie || !namesFrom('before', name)) return [];
    // Before a figure, only its very neighbour names it: not so in "killed in 2 states".
    return tie.closeness === 1 ? { name, closeness: 1 - BEFORE_HANDICAP } : [];
  });
  return closest([...after, ...before]);
}

/** A name that is further off: the subject of "rises to", the figure's verb, or that of its list. */
function nameAfar(reading: Reading, pair: NumericPair, names: Cue[], unit?: Cue): Naming {
  const { sentence, matches } = reading;
  const { first } = pair.quantity;
  const lead = sentence.words[first - 1]?.lower;
  const earlier = names.findLast((name) => name.last < first && namesFrom('before', name));
  const isNoun = (name: Cue): boolean =>
    /(?:toll|count|s|dead|missing|ment|age|tude|depth)$/.test(sentence.words[name.last].lower) ||
    sentence.words.slice(0, name.first).some(({ lower }) => lower === 'number');
  const isLinked =
    LINKS.has(lead) &&
    lead !== 'of' &&
    (!unit || lead.length > 2 || LINKS.has(sentence.words[first - 2]?.lower));
  const isAlone =
    pair.object.length === 0 ||
    unit !== undefined ||
    /^\p{Lu}/u.test(sentence.words[pair.object[0]].text);
  if (
    earlier &&
    isLinked &&
    isNoun(earlier) &&
    (isAlone || sentence.words[earlier.last].lower === 'toll')
  ) {
    return { name: earlier, closeness: INDIRECT };
  }
  const listed = matches.at(-1);
  if (earlier && unit && listed && ['and', '&', ','].includes(lead)) {
    const opensList = listed.pair.before.some(({ at }) => at === earlier.last);
    if (
      opensList &&
      pair.after.every(({ at }) => at <= unit.last || !/ed$/.test(sentence.words[at].lower))
    ) {
      return { name: earlier, closeness: INDIRECT };
    }
  }
  if (!unit && pair.object.length > 0) return UNNAMED;
  const { predicate, subject } = governorsOf(sentence, pair);
  const name = names.find((cue) =>
    cue.first === predicate
      ? namesFrom(predicate < first ? 'before' : 'after', cue)
      : subject.includes(cue.last) && LINKS.has(lead) && isNoun(cue),
  );
  return name ? { name, closeness: INDIRECT } : UNNAMED;
}

/** "17,000 homes damaged, 1,500 destroyed" leaves the second noun out. */
function unitLeftOut({ matches }: Reading, attribute: Attribute): Cue | undefined {
  const unit = matches.at(-1)?.unit;
  const counted = unit?.meaning.attribute.counts;
  return attribute.needs === 'both' && counted?.length && counted.join() === attribute.counts.join()
    ? unit
    : undefined;
}

function isPlausible(reading: Reading, match: Match, units: UnitMatch): boolean {
  const { words } = reading.sentence;
  const { attribute, value, pair, name } = match;
  const [least, most] = attribute.range;
  if (value < least || value > most) return false;
  if (attribute.type === 'integer' && !Number.isInteger(value)) return false;
  const number = words[pair.quantity.number];
  const follows = name !== undefined && name.first > pair.quantity.last;
  const isScale = attribute.type === 'float' && attribute.unit === '';
  if (isScale && !/^\d[.,]\d/.test(number.text)) {
    // "3 earthquakes" is a count: a whole number needs the scale's own name.
    const scale = name ? words[name.last].lower : '';
    return (
      /^(?:mag|richter|grad|m$|mw)/.test(scale) && number.text.length === 1 && match.score > 0.9
    );
  }
  if (isYear(number) && units.kind !== 'same' && !pair.quantity.bound) {
    const lead = words[pair.quantity.first - 1]?.lower;
    return follows
      ? name.first === pair.quantity.last + 1 && lead !== 'in'
      : lead !== 'of' && lead !== 'in';
  }
  return true;
}

/**
 * The paper's match score (slide 16). A value out of range or in other units scores nothing;
 * otherwise the score adds the agreement of units to the closeness of the attribute's name.
 */
export function matchScore(
  reading: Reading,
  pair: NumericPair,
  attribute: Attribute,
): Match | undefined {
  const own = reading.cues.filter(({ meaning }) => meaning.attribute === attribute);
  const isTaken = (cue: Cue): boolean =>
    reading.matches.some(({ name }) => name?.first === cue.first);
  const names = own.filter(isName);
  const free = names.filter((cue) => !isTaken(cue));
  const units = matchUnit(reading.sentence.words, reading.cues, pair, attribute);
  const isScale = attribute.counts.length === 0 && attribute.unit === '';
  if (units.kind === 'other' && !isScale) return undefined;
  const unit = units.kind === 'same' ? units.cue : unitLeftOut(reading, attribute);
  if (attribute.needs === 'both' && !unit) return undefined;

  let naming = nameBeside(reading, pair, free, units.kind === 'same' ? unit : undefined);
  if (naming.closeness < LEAST_CLOSENESS && names.length > 0 && units.kind !== 'other') {
    const usable = unit && attribute.needs === 'both' ? names : free;
    if (attribute.type === 'float' || !isScale) naming = nameAfar(reading, pair, usable, unit);
  }
  const isNamed = naming.closeness >= LEAST_CLOSENESS;
  // A name can carry the unit, as "acreage" does.
  const measure =
    unit ?? own.find((cue) => cue.meaning.role === 'unit' && cue.first === naming.name?.first);
  if (attribute.needs === 'unit' ? !measure : !isNamed) return undefined;

  const near = [...pair.before, ...pair.after].filter(
    ({ closeness }) => !isNamed || closeness > naming.closeness / 2,
  );
  const isVetoed = own.some(
    (cue) => cue.meaning.role === 'unless' && near.some(({ at }) => at === cue.first),
  );
  if (isVetoed && naming.closeness < 1 - BEFORE_HANDICAP) return undefined;

  const value = Number((pair.quantity.value * (measure?.meaning.factor ?? 1)).toFixed(2));
  const score = naming.closeness + (measure ? UNIT_WEIGHT : 0);
  const match = { pair, attribute, value, score, name: isNamed ? naming.name : undefined, unit };
  return isPlausible(reading, match, units) ? match : undefined;
}

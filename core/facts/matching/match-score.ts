import type { NumericPair } from '../extractors/numeric-pairs.ts';
import { isYear } from '../numbers/labels.ts';
import type { Sentence } from '../parser/sentences.ts';
import type { Attribute } from '../schema.ts';
import { type Cue, isName } from './lexicon.ts';
import {
  INDIRECT,
  isTaken,
  JUST_BEFORE,
  LEAST_CLOSENESS,
  nameAfar,
  nameBeside,
  type Naming,
} from './naming.ts';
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

const UNIT_WEIGHT = 0.5;
/** The names that make a whole number a magnitude. "3 earthquakes" is a count. */
const SCALE_NAME = /^(?:mag|richter|grad|m[lb]?$|mw)/;

/** A point on a scale, such as a magnitude, has no unit and counts nothing. */
const isScale = ({ counts, unit }: Attribute): boolean => counts.length === 0 && unit === '';

function nameOnScale(reading: Reading, pair: NumericPair, names: Cue[], units: UnitMatch): Naming {
  const { words } = reading.sentence;
  const naming = nameBeside(reading, pair, names);
  const digits = words[pair.quantity.number].text;
  const isDecimal = /^\d[.,]\d$/.test(digits);
  if (units.kind === 'other measure') return { closeness: 0 };
  const isOnlyOne = reading.matches.every(({ attribute }) => !isScale(attribute));
  if (
    naming.closeness < JUST_BEFORE &&
    isDecimal &&
    isOnlyOne &&
    units.kind === 'none' &&
    names.length > 0
  ) {
    // Hardly anything else in a sentence on an earthquake is written like 7.1.
    return { name: naming.name ?? names[0], closeness: INDIRECT };
  }
  if (!naming.name || naming.closeness < JUST_BEFORE) return { closeness: 0 };
  const isWhole = naming.name.meaning.attribute.type === 'integer';
  const isNamedScale =
    SCALE_NAME.test(words[naming.name.last].lower) && /^\d(?:\.\d+)?$/.test(digits);
  return isDecimal || isWhole || isNamedScale ? naming : { closeness: 0 };
}

function nameOf(
  reading: Reading,
  pair: NumericPair,
  attribute: Attribute,
  units: UnitMatch,
): Naming {
  const names = reading.cues.filter((cue) => cue.meaning.attribute === attribute && isName(cue));
  const free = names.filter((cue) => !isTaken(reading, cue));
  if (isScale(attribute)) return nameOnScale(reading, pair, free, units);
  const unit = units.kind === 'same' ? units.cue : undefined;
  const naming = nameBeside(reading, pair, free, unit);
  if (naming.closeness >= LEAST_CLOSENESS) return naming;
  if (unit && attribute.needs === 'unit') return { closeness: 0 };
  // One verb can serve a list of things, as in "burned 500 acres and 30 homes".
  return nameAfar(reading, pair, attribute.needs === 'both' ? names : free, unit);
}

/** "17,000 homes damaged, 1,500 destroyed" leaves the second noun out. */
function unitLeftOut({ matches }: Reading, { needs, counts }: Attribute): Cue | undefined {
  const unit = matches.at(-1)?.unit;
  const countsTheSame =
    counts.length > 0 && unit?.meaning.attribute.counts.join() === counts.join();
  return needs === 'both' && countsTheSame ? unit : undefined;
}

/** Whether a word such as "threatened" stands as close to the figure as its name, if it has one. */
function isVetoed(cues: Cue[], pair: NumericPair, { name, closeness: least }: Naming): boolean {
  const near = [...pair.before, ...pair.after].filter(({ closeness }) => closeness >= least);
  const vetoes = cues.filter(({ meaning }) => meaning.role === 'unless');
  return vetoes.some(({ last }) => !name || near.some(({ at }) => at === last));
}

/** A number such as 2013 is a year unless its name is right beside it. */
function mayBeYear({ sentence: { words } }: Reading, { pair, name, unit }: Match): boolean {
  const { number, first, last, bound } = pair.quantity;
  if (!isYear(words[number]) || unit || bound) return false;
  const lead = words[first - 1]?.lower;
  if (lead === 'in') return true;
  return name && name.first > last ? name.first > last + 1 : lead === 'of';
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
  const units = matchUnit(reading.sentence.words, reading.cues, pair, attribute);
  if (units.kind.startsWith('other') && !isScale(attribute)) return undefined;
  const written = units.kind === 'same' ? units.cue : unitLeftOut(reading, attribute);
  const own = reading.cues.filter(({ meaning }) => meaning.attribute === attribute);
  const ownUnits = own.filter(({ meaning }) => meaning.role === 'unit');
  if (!written && attribute.needs !== 'name' && ownUnits.length === 0) return undefined;

  const naming = nameOf(reading, pair, attribute, units);
  // A name can carry the unit, as "acreage" does.
  const isAlsoName = (cue: Cue): boolean =>
    own.some((other) => isName(other) && other.first === cue.first);
  const unit = written ?? (naming.name && ownUnits.find(isAlsoName));
  if (attribute.needs !== 'name' && !unit) return undefined;
  if (attribute.needs !== 'unit' && !naming.name) return undefined;
  if (isVetoed(own, pair, naming)) return undefined;

  const value = Number((pair.quantity.value * (unit?.meaning.factor ?? 1)).toFixed(2));
  const [least, most] = attribute.range;
  if (value < least || value > most) return undefined;
  if (attribute.type === 'integer' && !Number.isInteger(value)) return undefined;
  const score = naming.closeness + (unit ? UNIT_WEIGHT : 0);
  const match = { pair, attribute, value, score, name: naming.name, unit };
  return mayBeYear(reading, match) ? undefined : match;
}

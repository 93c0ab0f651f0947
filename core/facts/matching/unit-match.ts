import type { NumericPair } from '../extractors/numeric-pairs.ts';
import type { Word } from '../parser/sentences.ts';
import type { Attribute } from '../schema.ts';
import { wordSet } from '../word-set.ts';
import { type Cue, isName } from './lexicon.ts';

/** How the words after a figure agree with an attribute's units. */
export type UnitMatch =
  { kind: 'same'; cue: Cue } | { kind: 'none' | 'other measure' | 'other thing' };

/** Measures and things that no shipped attribute counts, and whose spelling does not give them away. */
const OTHER_THINGS = wordSet(`% x hr hrs hour min mins minute sec secs second day week ft foot feet
  meter metre meters metres hours minutes seconds days weeks years kg lb ton cattle sheep livestock fish deer poultry dog cat horse cow pet animal star
  story storey block point times familias`);
/** Trades and nationalities, as in "hikers", "Filipinos" and "fishermen". */
const PEOPLE = /(?:[^t]ers|[^a]ters|ors|ists|[ie]ans|cans|inos|men|ese|ees|ants|ents|[lh]is|als)$/;
const NOT_PEOPLE =
  /(?:centers|shelters|meters|liters|rivers|tremors|animals|hospitals|plants|incidents|accidents|events|floors|helicopters|orders|towers|elephants)$/;
const NO_PLURAL =
  /(?:ss|us|is)$|^(?:says|rises|hits|plus|news|across|towards|officials|reports|authorities)$/;

/** Whether a word is a plural in small letters, or in a sentence that capitalises everything. */
function isPluralNoun(words: Word[], at: number): boolean {
  const { text, lower, sign } = words[at];
  const isHeadline = words.every((word) => word.text.length < 5 || word.text !== word.lower);
  return !sign && /..s$/.test(lower) && !NO_PLURAL.test(lower) && (text === lower || isHeadline);
}

/** The paper's "same units", and its likeness of the attribute's units to the figure's object. */
export function matchUnit(
  words: Word[],
  cues: Cue[],
  { object }: NumericPair,
  attribute: Attribute,
): UnitMatch {
  for (const at of object) {
    const here = cues.filter(({ first }) => first === at);
    const own = here.filter(({ meaning }) => meaning.attribute === attribute);
    const isFirst = at === object[0];
    const cue = own.findLast(
      ({ meaning: { role } }) => role === 'noun' || (role === 'unit' && isFirst),
    );
    if (cue) return { kind: 'same', cue };
    if (own.some(isName)) {
      // "12 dead cows" counts cows, and "12 destroyed homes" homes.
      const isAdjective = /(?:ed|dead|missing)$/.test(words[at].lower) && object.includes(at + 1);
      if (isAdjective && isPluralNoun(words, at + 1)) continue;
      break;
    }
    if (here.some(isName)) break;
    const { lower } = words[at];
    const isMeasure =
      OTHER_THINGS.has(lower) || here.some(({ meaning }) => meaning.role === 'unit');
    if (isMeasure && isFirst) return { kind: 'other measure' };
    if (attribute.counts.includes('people') && PEOPLE.test(lower) && !NOT_PEOPLE.test(lower)) {
      return {
        kind: 'same',
        cue: { first: at, last: at, meaning: { attribute, role: 'noun', factor: 1 } },
      };
    }
    if (isPluralNoun(words, at)) return { kind: 'other thing' };
  }
  return { kind: 'none' };
}

import { findQuantities, type Quantity } from '../numbers/quantities.ts';
import type { Sentence, Word } from '../parser/sentences.ts';
import { wordSet } from '../word-set.ts';

/** A word that may name a figure, with how closely it is tied to it, from 0 to 1. */
export interface Tie {
  at: number;
  closeness: number;
}

/** A figure with the words that may be its attribute (Panem et al., slides 8 to 10). */
export interface NumericPair {
  quantity: Quantity;
  /** The words right after the figure, which hold its unit or the thing that it counts. */
  object: number[];
  /** The words on either side, as far as the clause or the next figure. */
  before: Tie[];
  after: Tie[];
}

/** Each word of substance between a figure and a name loosens their tie by this much. */
const DECAY = 0.7;
const LONGEST_OBJECT = 4;

/** Words that lead from a name to its figure: "the toll has risen to 12". */
export const LINKS =
  wordSet(`: = - – — to at of is was are now stands reaches reached reach reaching
  hits hit top tops topped passes passed past near nears nearing approaches approaching toward towards exceeds exceeded surpasses surpassed crosses
  crossed rises rose risen rising climbs climbed jumps jumped soars grows grew mounts touches beyond
  drops dropped falls fell lowered raised revised a en sale ya son`);
const FILLERS = wordSet(`- ( ) " “ ” ' ‘ ’ * a an the is are was were be been being has have had 's
  now still already so far also reportedly officially confirmed reported feared presumed believed
  said thought known found listed declared considered remain remains remained left total totally
  completely seriously critically badly as to of who that more other others new may could might got
  get their his her its de se han la el los las i cifra número fueron`);
const CLAUSE_ENDS =
  wordSet(`, : = / & and but or while after when because amid since though although
  until before where which plus y e tras`);
const PREPOSITIONS = wordSet(`in on at of from for by with without w/o near across to into as due
  during including off per en de por del a`);

function joinsPlurals(words: Word[], at: number): boolean {
  const isPlural = (word?: Word): boolean => /(?:s|men|children)$/.test(word?.lower ?? '');
  const isJoin = ['and', '&', '/'].includes(words[at].lower);
  return isJoin && isPlural(words[at - 1]) && isPlural(words[at + 1]);
}

function tiesAlong(
  words: Word[],
  from: number,
  to: number,
  isFree: (word: Word) => boolean,
): Tie[] {
  const ties: Tie[] = [];
  const step = Math.sign(to - from);
  for (let at = from + step, closeness = 1; at !== to; at += step) {
    const word = words[at];
    const isSpacedDash = /^[-–—]$/.test(word.text) && !word.attached && !words[at + 1]?.attached;
    const mayLink = closeness === 1 && step < 0 && LINKS.has(word.lower);
    if (step > 0 && joinsPlurals(words, at) && at + 1 < to) {
      // A name after "homes and shops" is as close as one after "homes".
      ties.push({ at: at++, closeness });
      continue;
    }
    if ((CLAUSE_ENDS.has(word.lower) || isSpacedDash) && !mayLink) break;
    ties.push({ at, closeness });
    if (!isFree(word)) closeness *= DECAY;
  }
  return ties;
}

function objectOf(words: Word[], { last }: Quantity, end: number): number[] {
  const object: number[] = [];
  for (let at = last + 1; at < end && object.length < LONGEST_OBJECT; at++) {
    const { lower, attached } = words[at];
    if ((lower === '-' && attached) || /^(?:more|other|new|total)$/.test(lower)) continue;
    if (CLAUSE_ENDS.has(lower) || PREPOSITIONS.has(lower) || FILLERS.has(lower)) break;
    object.push(at);
  }
  return object;
}

/** In "35 people, including 10 children, died", the words after the aside belong to the 35. */
function endOfAside(words: Word[], from: number): number | undefined {
  const opening = words
    .slice(from, from + 4)
    .findIndex(({ lower }) => /^incl(?:uding)?$/.test(lower));
  if (opening < 0) return undefined;
  const inner = findQuantities(words).find(({ first }) => first > from + opening);
  const closing = words.findIndex(({ text }, at) => at > from + opening && /^[,)]$/.test(text));
  const isClosed = closing >= 0 && closing <= (inner?.last ?? from + opening) + LONGEST_OBJECT;
  return isClosed ? closing : inner && inner.last + 1;
}

/** The figures of a sentence, each with the words around it. */
export function numericPairs({ words }: Sentence): NumericPair[] {
  const quantities = findQuantities(words);
  const isFiller = ({ lower }: Word): boolean => FILLERS.has(lower);
  const leadsOn = (word: Word): boolean => isFiller(word) || LINKS.has(word.lower);
  return quantities.map((quantity, index) => {
    const start = quantities[index - 1]?.last ?? -1;
    const end = quantities[index + 1]?.first ?? words.length;
    const after = tiesAlong(words, quantity.last, Math.max(end, quantity.last + 1), isFiller);
    const resumed = endOfAside(words, quantity.last + 1);
    if (resumed !== undefined && resumed < words.length) {
      after.push(...tiesAlong(words, resumed, words.length, isFiller));
    }
    const before = tiesAlong(words, quantity.first, Math.min(start, quantity.first - 1), leadsOn);
    return { quantity, object: objectOf(words, quantity, end), before, after };
  });
}

/** What the tree says of a figure, however far off those words stand. */
interface Governors {
  /** The verb or adjective whose subject or object the figure is. */
  predicate?: number;
  /** That predicate's subject with its compounds, where the figure is not in it: "death toll". */
  subject: number[];
}

export function governorsOf(sentence: Sentence, { quantity }: NumericPair): Governors {
  const { arcs } = sentence;
  let phrase = quantity.number;
  while (['nummod', 'compound', 'conj'].includes(arcs[phrase].relation)) phrase = arcs[phrase].head;
  const { relation, head } = arcs[phrase];
  if (relation.startsWith('nsubj')) return { predicate: head, subject: [] };
  const isOwnPredicate = sentence.dependents(phrase, 'cop').length > 0;
  if (!isOwnPredicate && relation !== 'obj' && relation !== 'obl') return { subject: [] };
  const subjects = sentence.dependents(isOwnPredicate ? phrase : head, 'nsubj', 'nsubj:pass');
  const subject = subjects.flatMap((at) => [...sentence.dependents(at, 'compound'), at]);
  return { predicate: relation === 'obj' ? head : undefined, subject };
}

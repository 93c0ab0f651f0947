import { hashText } from '../../facts/parser/hashed-model.ts';
import { Role, roleOf } from '../../text/characters.ts';
import { Tokeniser } from '../../text/tokeniser.ts';
import { Vocabulary } from '../../text/vocabulary.ts';
import { Kind, kindOf } from '../../text/words.ts';
import { nameKey } from '../gazetteer/name-key.ts';
import { extendHash, Known, type KnownNames } from './known-names.ts';
import { FAMILY_OF, LANDFORMS, TITLES } from './word-lists.ts';

export const Shape = { lower: 0, title: 1, upper: 2, camel: 3, other: 4 } as const;

/** A word of the vocabulary, with all that can be worked out about it once. */
export interface Term {
  key: string;
  kind: Kind;
  hash: number;
  known: number;
  /** The hashes of its last two, three and five letters. */
  endings: [number, number, number];
  isPossessive: boolean;
  /** Stands before the name of a storm or a person. */
  isTitle: boolean;
  /** No everyday word, or one such as "river" that makes a name of its neighbour. */
  isTelling: boolean;
  /** The number of its family of words, or 0. */
  family: number;
}

/** A word where it stands in a text, without its "#" or "'s". */
export interface Token {
  term: Term;
  start: number;
  stop: number;
  shape: number;
  /** The code of the first mark between it and the word before; 0 if there is only space. */
  gap: number;
}

export const SENTENCE_START = 1;
const SPACE = 0x20;
const NEW_LINE = 0x0a;
/** These stand before a name without saying anything of their own. */
const NAMELESS: Partial<Record<Kind, string>> = {
  [Kind.mention]: '@',
  [Kind.link]: '/',
  [Kind.number]: '0',
  [Kind.emoji]: '*',
};

function shapeOf(text: string, start: number, stop: number): number {
  let capitals = 0;
  for (let at = start; at < stop; at++) {
    if (roleOf(text.charCodeAt(at)) === Role.capital) capitals++;
  }
  if (capitals === 0) return Shape.lower;
  if (capitals === stop - start) return Shape.upper;
  return capitals === 1 ? Shape.title : Shape.camel;
}

function gapOf(text: string, from: number, to: number): number {
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    if (code > SPACE || code === NEW_LINE) return code;
  }
  return 0;
}

/** Splits texts into the tokens that the place tagger looks at. */
export class TextReader {
  private readonly vocabulary = new Vocabulary();
  private readonly terms: (Term | undefined)[] = [];
  private readonly tokeniser = new Tokeniser(this.vocabulary, (id, start, end) =>
    this.add(id, start, end),
  );
  private readonly nameless = new Map<Kind, Term>();
  private text = '';
  private tokens: Token[] = [];
  private lastEnd = 0;

  constructor(readonly names: KnownNames) {}

  read(text: string): Token[] {
    this.text = text;
    this.tokens = [];
    this.tokeniser.add(text);
    return this.tokens;
  }

  private add(id: number, from: number, end: number): void {
    while (this.terms.length <= id) this.terms.push(undefined);
    const term = (this.terms[id] ??= this.termOf(this.vocabulary.words[id]));
    const start = term.kind === Kind.hashtag ? from + 1 : from;
    const stop = term.isPossessive ? end - 2 : end;
    const isWord = term.kind === Kind.word || term.kind === Kind.hashtag;
    const shape = isWord ? shapeOf(this.text, start, stop) : Shape.other;
    const gap = this.tokens.length > 0 ? gapOf(this.text, this.lastEnd, from) : SENTENCE_START;
    this.tokens.push({ term, start, stop, shape, gap });
    this.lastEnd = end;
  }

  private termOf(word: string): Term {
    const kind = kindOf(word);
    const shared = this.nameless.get(kind);
    if (shared) return shared;
    const isPossessive = word.endsWith("'s");
    const key = NAMELESS[kind] ?? nameKey(isPossessive ? word.slice(0, -2) : word);
    const hash = extendHash(0, key);
    const ending = (letters: number): number => hashText(key.slice(-letters));
    const known = this.names.get(hash) ?? 0;
    const term: Term = {
      key,
      kind,
      hash,
      known,
      endings: [ending(2), ending(3), ending(5)],
      isPossessive,
      family: FAMILY_OF.get(key) ?? 0,
      isTitle: TITLES.has(key),
      isTelling: !(known & Known.ordinary) || LANDFORMS.has(key),
    };
    if (kind in NAMELESS) this.nameless.set(kind, term);
    return term;
  }
}

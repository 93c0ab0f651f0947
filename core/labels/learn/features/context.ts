/**
 * What word parts leave out: how a post opens, which words stand near each other, which kinds of
 * relief it names together, and when it was written. There are too many of these to name, so each
 * is hashed to a slot (Weinberger et al. 2009).
 */
import { hashText, mix } from '../../../facts/parser/hashed-model.ts';
import { lengthFactor, pairNameOf } from '../../../learning/features/word-parts.ts';
import { wordClasses } from '../../../learning/knowledge/word-classes.ts';
import { DAY } from '../../../present/format.ts';
import type { PostCorpus } from '../../../text/corpus.ts';
import { type AnyTerms, TermReader } from '../../../text/terms.ts';
import { FIXED_WORDS, Kind, kindOf } from '../../../text/words.ts';
import { RELIEF_CLASS_OF, RELIEF_CLASSES } from './relief-words.ts';

export const SLOTS = 2 ** 22;

export type DatedPosts = Pick<PostCorpus, 'tokens' | 'time'>;
type Emit = (slot: number, value: number) => void;

// Chosen on the rarer classes of HumAID and CrisisLexT26, against 1 for a stem.
const NEAR_WORDS = 4;
const NEAR_PAIR_VALUE = 0.6;
const OPENING_VALUE = 0.375;
const OPENING_CLASS_FACTOR = 2;
/** Each word counts this much less than the one before it. */
const OPENING_DECAY = Math.exp(-1 / 8);
const RELIEF_VALUE = 2.4;
const RELIEF_PAIR_VALUE = 2;
const TIME_VALUE = 0.3;
const TIME_SPANS = [DAY, 4 * DAY];

/** Later words of a long post give no features here. */
const MOST_WORDS = 100;

const NO_CLASSES: number[] = [];
const Family = { nearPair: 1, opening: 2, relief: 3, time: 4 };

/** What is looked up once for each token. */
interface Word {
  hash: number;
  /** Handles and hashtags stand at the start by custom, and not because they matter most. */
  canOpen: boolean;
  classHashes: number[];
  relief: number | undefined;
}

function slotOf(family: number, first: number, second = 0): number {
  return mix(mix(mix(0, family), first), second) & (SLOTS - 1);
}

function wordOf(word: string, stem: string, prior: boolean): Word {
  const kind = kindOf(word);
  const classes = prior && wordClasses().get(stem);
  return {
    hash: hashText(pairNameOf(word, stem) ?? word),
    canOpen: kind !== Kind.mention && kind !== Kind.hashtag,
    classHashes: classes ? Array.from(classes, hashText) : NO_CLASSES,
    relief: prior ? RELIEF_CLASS_OF.get(stem) : undefined,
  };
}

function emitNearPairs(words: Word[], factor: number, emit: Emit): void {
  for (let second = 1; second < words.length; second++) {
    for (let first = Math.max(0, second - NEAR_WORDS); first < second; first++) {
      const a = words[first].hash;
      const b = words[second].hash;
      emit(slotOf(Family.nearPair, Math.min(a, b), Math.max(a, b)), NEAR_PAIR_VALUE * factor);
    }
  }
}

function emitOpening(words: Word[], emit: Emit): void {
  let value = OPENING_VALUE;
  for (const { hash, canOpen, classHashes } of words) {
    if (!canOpen) continue;
    emit(slotOf(Family.opening, hash), value);
    for (const ofClass of classHashes) {
      emit(slotOf(Family.opening, ofClass), OPENING_CLASS_FACTOR * value);
    }
    value *= OPENING_DECAY;
  }
}

function emitRelief(counts: Uint8Array, factor: number, emit: Emit): void {
  for (let kind = 0; kind < RELIEF_CLASSES; kind++) {
    if (counts[kind] === 0) continue;
    emit(slotOf(Family.relief, kind, kind), RELIEF_VALUE * Math.sqrt(counts[kind]) * factor);
    for (let other = 0; other < kind; other++) {
      if (counts[other] > 0) emit(slotOf(Family.relief, kind, other), RELIEF_PAIR_VALUE * factor);
    }
  }
}

/** Describes posts that share a vocabulary. */
export class ContextReader {
  private readonly terms: TermReader;
  private readonly lastPost: Int32Array;
  private readonly known: (Word | undefined)[];
  /** Most of a large vocabulary is handles, which all count as one word. */
  private readonly anyHandle = wordOf('@', '@', false);
  private readonly reliefCounts = new Uint8Array(RELIEF_CLASSES);
  private readonly prior: boolean;
  private posts = 0;

  /** Without `prior`, it knows no classes of words. */
  constructor(terms: AnyTerms, { prior = true } = {}) {
    this.prior = prior;
    this.terms = new TermReader(terms);
    this.lastPost = new Int32Array(this.terms.size);
    this.known = new Array<undefined>(this.terms.size).fill(undefined);
  }

  describe({ tokens, time }: DatedPosts, row: number, emit: Emit): void {
    const words = this.distinctWords(tokens, row);
    const factor = lengthFactor(words.length);
    emitNearPairs(words, factor, emit);
    emitOpening(words, emit);
    this.reliefCounts.fill(0);
    for (const { relief } of words) if (relief !== undefined) this.reliefCounts[relief]++;
    emitRelief(this.reliefCounts, factor, emit);
    if (Number.isNaN(time[row])) return;
    for (const span of TIME_SPANS) {
      emit(slotOf(Family.time, span, Math.floor(time[row] / span)), TIME_VALUE);
    }
  }

  /** In order, without links, "RT" and marks of style. */
  private distinctWords({ offsets, values }: DatedPosts['tokens'], row: number): Word[] {
    const post = ++this.posts;
    const words: Word[] = [];
    for (let at = offsets[row]; at < offsets[row + 1] && words.length < MOST_WORDS; at++) {
      const id = values[at];
      if (id < FIXED_WORDS.length || this.lastPost[id] === post) continue;
      this.lastPost[id] = post;
      words.push((this.known[id] ??= this.lookUp(id)));
    }
    return words;
  }

  private lookUp(id: number): Word {
    if (this.terms.isMention(id)) return this.anyHandle;
    const word = this.terms.word(id);
    return wordOf(word, this.terms.stem(id, word), this.prior);
  }
}

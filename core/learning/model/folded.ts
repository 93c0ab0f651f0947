import { type AnyTerms, TermReader } from '../../text/terms.ts';
import type { TokenLists } from '../../text/tokeniser.ts';
import { emitParts, lengthFactor, pairNameOf, POST_START } from '../features/word-parts.ts';
import type { LinearClassifier } from '../learners/classifier.ts';
import { ABSENT, indexOf, type NameIndex } from './name-index.ts';

const UNPAIRED = -2;
const NO_POST = -1;
const POSTS_AHEAD = 64;
// A word's record: the last post that held it (0 until it is folded), its pair member, its scores.
const LAST_POST = 0;
const MEMBER = 1;
const SCORES = 2;

/**
 * A linear model over word parts, with each word's weights added up when the word is first met.
 * It gives the scores of `wordPartTable`'s rows in one pass over token ids.
 */
export class FoldedScorer {
  private readonly index: NameIndex;
  private readonly terms: TermReader;
  /** Two views of one record for each word, so that a token costs one trip to memory. */
  private readonly counts: Int32Array;
  private readonly wordScores: Float32Array;
  private readonly stride: number;
  private readonly startMember: number;
  private posts = 0;
  /** Room for one post's records, and for its pairs of members and then their weights' places. */
  private records = new Int32Array(0);
  private pairs = new Int32Array(0);

  constructor(
    names: readonly string[],
    private readonly classifier: LinearClassifier,
    terms: AnyTerms,
  ) {
    this.index = indexOf(names);
    this.startMember = this.index.memberOf(POST_START);
    this.terms = new TermReader(terms);
    this.stride = SCORES + classifier.classes;
    this.counts = new Int32Array(this.terms.size * this.stride);
    this.wordScores = new Float32Array(this.counts.buffer);
  }

  score({ offsets, values }: TokenLists): Float32Array {
    const { classes } = this.classifier;
    const size = offsets.length - 1;
    const scores = new Float32Array(size * classes);
    for (let first = 0; first < size; first += POSTS_AHEAD) {
      const last = Math.min(size, first + POSTS_AHEAD);
      this.foldNew(values, offsets[first], offsets[last]);
      for (let row = first; row < last; row++) {
        this.scorePost(values, offsets[row], offsets[row + 1], scores, row * classes);
      }
    }
    return scores;
  }

  /** Lists are filled by adding 0 or 1 to their length: a branch would often be guessed wrongly. */
  private scorePost(
    values: Uint32Array,
    start: number,
    end: number,
    scores: Float32Array,
    firstScore: number,
  ): void {
    const { index, counts, wordScores, stride, records, pairs } = this;
    const { classes, weights, bias } = this.classifier;
    const post = ++this.posts;
    let distinct = 0;
    let paired = 0;
    for (let at = start, previous = this.startMember; at < end; at++) {
      const record = values[at] * stride;
      records[distinct] = record;
      distinct += Number(counts[record + LAST_POST] !== post);
      counts[record + LAST_POST] = post;
      const member = counts[record + MEMBER];
      if (member === UNPAIRED) continue;
      pairs[paired] = previous;
      pairs[paired + 1] = member;
      paired += 2 * index.mayPair(previous, member);
      previous = member;
    }
    let known = 0;
    for (let at = 0; at < paired; at += 2) {
      const column = index.columnOfPair(pairs[at], pairs[at + 1]);
      if (column !== ABSENT) pairs[known++] = column * classes;
    }
    const factor = lengthFactor(distinct);
    for (let k = 0; k < classes; k++) {
      let sum = 0;
      for (let at = 0; at < distinct; at++) sum += wordScores[records[at] + SCORES + k];
      for (let at = 0; at < known; at++) sum += weights[pairs[at] + k];
      scores[firstScore + k] = bias[k] + factor * sum;
    }
  }

  /** So plain a loop also fetches the words' records from memory many at a time. */
  private foldNew(values: Uint32Array, start: number, end: number): void {
    const { counts, stride } = this;
    if (end - start > this.records.length) {
      this.records = new Int32Array(2 * (end - start));
      this.pairs = new Int32Array(2 * this.records.length);
    }
    for (let at = start; at < end; at++) {
      if (counts[values[at] * stride + LAST_POST] === 0) this.fold(values[at]);
    }
  }

  private fold(id: number): void {
    const { classes, weights } = this.classifier;
    const word = this.terms.word(id);
    const stem = this.terms.stem(id, word);
    const add = (column: number | undefined, value: number): void => {
      if (column === undefined) return;
      for (let k = 0; k < classes; k++) {
        this.wordScores[id * this.stride + SCORES + k] += value * weights[column * classes + k];
      }
    };
    emitParts(
      word,
      stem,
      (name, value) => add(this.index.columns.get(name), value),
      (letters, value) => this.index.findRuns(letters, (column) => add(column, value)),
    );
    this.counts[id * this.stride + LAST_POST] = NO_POST;
    const pairName = pairNameOf(word, stem);
    this.counts[id * this.stride + MEMBER] =
      pairName === undefined ? UNPAIRED : this.index.memberOf(pairName);
  }
}

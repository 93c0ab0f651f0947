import type { Terms } from '../../text/corpus.ts';
import type { TokenLists } from '../../text/tokeniser.ts';
import { emitParts, lengthFactor, pairNameOf, POST_START } from '../features/word-parts.ts';
import type { LinearClassifier } from '../learners/classifier.ts';
import { ABSENT, indexOf, type NameIndex } from './name-index.ts';

const UNPAIRED = -2;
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
  /** Two views of one record for each word, so that a token costs one trip to memory. */
  private readonly counts: Int32Array;
  private readonly wordScores: Float32Array;
  private readonly stride: number;
  private posts = 0;

  constructor(
    names: readonly string[],
    private readonly classifier: LinearClassifier,
    private readonly terms: Pick<Terms, 'words' | 'stems'>,
  ) {
    this.index = indexOf(names);
    this.stride = SCORES + classifier.classes;
    this.counts = new Int32Array(terms.words.length * this.stride);
    this.wordScores = new Float32Array(this.counts.buffer);
  }

  score({ offsets, values }: TokenLists): Float32Array {
    const { index, counts, wordScores, stride } = this;
    const { classes, weights, bias } = this.classifier;
    const size = offsets.length - 1;
    const scores = new Float32Array(size * classes);
    const sums = new Float64Array(classes);
    const start = index.memberOf(POST_START);
    for (let row = 0; row < size; row++) {
      const post = ++this.posts;
      let distinct = 0;
      let previous = start;
      for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
        const record = values[at] * stride;
        if (counts[record + LAST_POST] === 0) this.fold(values[at]);
        if (counts[record + LAST_POST] !== post) {
          counts[record + LAST_POST] = post;
          distinct++;
          for (let k = 0; k < classes; k++) sums[k] += wordScores[record + SCORES + k];
        }
        const member = counts[record + MEMBER];
        if (member === UNPAIRED) continue;
        const column = index.columnOfPair(previous, member);
        previous = member;
        if (column === ABSENT) continue;
        for (let k = 0; k < classes; k++) sums[k] += weights[column * classes + k];
      }
      const factor = lengthFactor(distinct);
      for (let k = 0; k < classes; k++) {
        scores[row * classes + k] = bias[k] + factor * sums[k];
        sums[k] = 0;
      }
    }
    return scores;
  }

  private fold(id: number): void {
    const { classes, weights } = this.classifier;
    const word = this.terms.words[id];
    const stem = this.terms.stems[id];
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
    const pairName = pairNameOf(word, stem);
    this.counts[id * this.stride + MEMBER] =
      pairName === undefined ? UNPAIRED : this.index.memberOf(pairName);
  }
}

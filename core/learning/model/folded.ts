import type { Terms } from '../../text/corpus.ts';
import type { TokenLists } from '../../text/tokeniser.ts';
import { emitParts, lengthFactor, pairNameOf, POST_START } from '../features/word-parts.ts';
import type { LinearClassifier } from '../learners/classifier.ts';
import { ABSENT, indexOf, type NameIndex } from './name-index.ts';

const UNPAIRED = -2;

/**
 * A linear model over word parts, with each word's weights added up when the word is first met.
 * It gives the scores of `wordPartTable`'s rows in one pass over token ids.
 */
export class FoldedScorer {
  private readonly index: NameIndex;
  private readonly wordScores: Float32Array;
  private readonly members: Int32Array;
  /** The number of the last post that held each word, or 0 for a word not yet folded. */
  private readonly lastPost: Uint32Array;
  private posts = 0;

  constructor(
    names: readonly string[],
    private readonly classifier: LinearClassifier,
    private readonly terms: Pick<Terms, 'words' | 'stems'>,
  ) {
    this.index = indexOf(names);
    this.wordScores = new Float32Array(terms.words.length * classifier.classes);
    this.members = new Int32Array(terms.words.length);
    this.lastPost = new Uint32Array(terms.words.length);
  }

  score({ offsets, values }: TokenLists): Float32Array {
    const { index, wordScores, members, lastPost } = this;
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
        const id = values[at];
        if (lastPost[id] === 0) this.fold(id);
        if (lastPost[id] !== post) {
          lastPost[id] = post;
          distinct++;
          for (let k = 0; k < classes; k++) sums[k] += wordScores[id * classes + k];
        }
        if (members[id] === UNPAIRED) continue;
        const column = index.columnOfPair(previous, members[id]);
        previous = members[id];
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
        this.wordScores[id * classes + k] += value * weights[column * classes + k];
      }
    };
    emitParts(
      word,
      stem,
      (name, value) => add(this.index.columns.get(name), value),
      (letters, value) => this.index.findRuns(letters, (column) => add(column, value)),
    );
    const pairName = pairNameOf(word, stem);
    this.members[id] = pairName === undefined ? UNPAIRED : this.index.memberOf(pairName);
  }
}

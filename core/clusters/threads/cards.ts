import { type Corpus, tokensAt } from '../../text/corpus.ts';
import { Kind, kindOf } from '../../text/words.ts';
import { byDistance, meanOf } from '../centres.ts';
import type { StemSpace, Vectors } from '../vectors.ts';
import { rowsOf } from './coherent.ts';
import { withRepeats } from './trim.ts';

/** What a thread's card shows. Posts are rows of the sample. */
export interface Card {
  terms: string[];
  nearest: number[];
  farthest: number[];
  /** The mean cosine between two of its posts: near 1 for one story, near 0 for a ragbag. */
  cohesion: number;
}

interface Clustered {
  corpus: Corpus;
  space: StemSpace;
  vectors: Vectors;
  /** How many posts each row stands for, with its copies and near-copies. */
  posts: Uint32Array;
}

const CARD_TERMS = 6;
const CARD_NEAREST = 3;
const CARD_FARTHEST = 2;

/** The heaviest stems of a cluster, each as its posts most often write it. */
function termsOf({ corpus, space, vectors }: Clustered, rows: number[]): string[] {
  const { words, stems } = corpus.terms;
  const uses = new Map<number, number>();
  for (const row of rows) {
    for (const token of tokensAt(corpus.tokens, row)) uses.set(token, (uses.get(token) ?? 0) + 1);
  }
  const rarestFirst = [...uses].sort((a, b) => a[1] - b[1]);
  const spelling = new Map(rarestFirst.map(([token]) => [stems[token], words[token]]));
  const { features, weights } = meanOf(vectors, rows);
  return features
    .map((feature, index) => ({ stem: space.stems[feature], weight: weights[index] }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ stem }) => spelling.get(stem) ?? stem)
    .filter((word) => kindOf(word) !== Kind.number)
    .slice(0, CARD_TERMS);
}

function cohesionOf(vectors: Vectors, rows: number[]): number {
  if (rows.length < 2) return 1;
  const squaredLength = meanOf(vectors, rows).weights.reduce((sum, weight) => sum + weight ** 2, 0);
  return (rows.length * squaredLength - 1) / (rows.length - 1);
}

/** A much repeated post counts for more, since a label for the thread would go mostly to it. */
export function cardsOf(clustered: Clustered, clusters: number[][]): Card[] {
  const { vectors, posts } = clustered;
  const repeated = clusters.map((rows) => withRepeats(rows, posts));
  return byDistance(vectors, repeated)
    .map(rowsOf)
    .map((rows) => {
      const members = [...new Set(rows)];
      return {
        terms: termsOf(clustered, rows),
        nearest: members.slice(0, CARD_NEAREST),
        farthest: members.slice(CARD_NEAREST).slice(-CARD_FARTHEST),
        cohesion: Number(cohesionOf(vectors, rows).toFixed(3)),
      };
    });
}

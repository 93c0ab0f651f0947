import { countWords, numberWords } from './word2vec.ts';

const MOST_PASSES = 8;
/** Stops when fewer than this share of the words change cluster in a pass. */
const SETTLED = 0.01;

/** How often each cluster follows each other, and the log-likelihood that moving a word would add. */
class ClusterBigrams {
  private readonly pairs: Int32Array;
  private readonly firsts: Int32Array;
  private readonly seconds: Int32Array;
  private readonly nLogN: Float64Array;

  constructor(
    private readonly clusters: number,
    bigrams: number,
  ) {
    this.pairs = new Int32Array(clusters * clusters);
    this.firsts = new Int32Array(clusters);
    this.seconds = new Int32Array(clusters);
    this.nLogN = new Float64Array(bigrams + 1).map((_, n) => (n > 0 ? n * Math.log(n) : 0));
  }

  add(first: number, second: number, count: number): void {
    this.pairs[first * this.clusters + second] += count;
    this.firsts[first] += count;
    this.seconds[second] += count;
  }

  /** Puts a word in a cluster, or with `sign` -1 takes it out, given its neighbours' clusters. */
  place({ before, after }: Neighbours, cluster: number, sign: number): void {
    for (const [other, count] of before) this.add(other, cluster, sign * count);
    for (const [other, count] of after) this.add(cluster, other, sign * count);
  }

  /** The cluster in which a word that has been taken out would add the most mutual information. */
  bestFor({ before, after }: Neighbours): number {
    const { clusters, pairs, firsts, seconds, nLogN } = this;
    const gains = new Float64Array(clusters);
    const growth = (held: number, added: number): number => nLogN[held + added] - nLogN[held];
    let [asFirst, asSecond] = [0, 0];
    for (const [other, count] of before) {
      asSecond += count;
      for (let c = 0; c < clusters; c++) gains[c] += growth(pairs[other * clusters + c], count);
    }
    for (const [other, count] of after) {
      asFirst += count;
      for (let c = 0; c < clusters; c++) gains[c] += growth(pairs[c * clusters + other], count);
    }
    for (let c = 0; c < clusters; c++) {
      gains[c] -= growth(firsts[c], asFirst) + growth(seconds[c], asSecond);
    }
    return gains.indexOf(Math.max(...gains));
  }
}

/** How often a word has a member of each cluster on each side. */
interface Neighbours {
  before: Map<number, number>;
  after: Map<number, number>;
}

function tally(words: number[], clusterOf: Uint32Array): Map<number, number> {
  const counts = new Map<number, number>();
  for (const word of words) counts.set(clusterOf[word], (counts.get(clusterOf[word]) ?? 0) + 1);
  return counts;
}

/**
 * Brown clusters: the classes of words that give neighbouring classes the most mutual information
 * (Brown et al. 1992), found by moving one word at a time (Martin, Liermann and Ney 1998).
 */
export function brownClusters(
  sentences: string[][],
  clusters: number,
  leastCount: number,
): Map<string, number> {
  const counted = countWords(sentences, leastCount);
  const clusterOf = Uint32Array.from(counted, (_, word) => word % clusters);
  const before = counted.map((): number[] => []);
  const after = counted.map((): number[] => []);
  const numbered = numberWords(sentences, counted);
  const bigrams = new ClusterBigrams(clusters, 2 * numbered.flat().length);
  for (const sentence of numbered) {
    for (let at = 1; at < sentence.length; at++) {
      const [first, second] = [sentence[at - 1], sentence[at]];
      if (first === second) continue;
      after[first].push(second);
      before[second].push(first);
      bigrams.add(clusterOf[first], clusterOf[second], 1);
    }
  }
  for (let pass = 0, moved = Infinity; pass < MOST_PASSES; pass++) {
    if (moved < SETTLED * counted.length) break;
    moved = 0;
    clusterOf.forEach((old, word) => {
      const near = { before: tally(before[word], clusterOf), after: tally(after[word], clusterOf) };
      bigrams.place(near, old, -1);
      clusterOf[word] = bigrams.bestFor(near);
      bigrams.place(near, clusterOf[word], 1);
      if (clusterOf[word] !== old) moved++;
    });
  }
  return new Map(counted.map(([word], id) => [word, clusterOf[id]]));
}

import { sum } from 'd3-array';
import { seededRandom } from '../../random.ts';

export interface VectorOptions {
  dimensions: number;
  /** How many words on each side are a word's context. */
  window: number;
  /** Rarer words get no vector. */
  leastCount: number;
  epochs: number;
}

// The defaults of Mikolov et al. (2013).
const NEGATIVES = 5;
const FIRST_RATE = 0.05;
const SUBSAMPLING = 1e-3;
const NOISE_POWER = 0.75;
const NOISE_TABLE = 2 ** 20;

/** The words that occur at least `leastCount` times, the commonest first. */
export function countWords(sentences: string[][], leastCount: number): [string, number][] {
  const counts = new Map<string, number>();
  for (const sentence of sentences) {
    for (const word of sentence) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return [...counts].filter(([, count]) => count >= leastCount).sort((a, b) => b[1] - a[1]);
}

/** Each sentence as its words' places in `counted`, without the words that are not there. */
export function numberWords(sentences: string[][], counted: [string, number][]): number[][] {
  const ids = new Map(counted.map(([word], id) => [word, id]));
  return sentences.map((sentence) => sentence.flatMap((word) => ids.get(word) ?? []));
}

/** Word ids, each as often as it should be drawn as a negative example. */
function noiseTable(counts: number[]): Uint32Array {
  const powers = counts.map((count) => count ** NOISE_POWER);
  const total = sum(powers);
  const table = new Uint32Array(NOISE_TABLE);
  let reached = 0;
  powers.forEach((power, id) => {
    const start = Math.floor(reached);
    reached += (NOISE_TABLE * power) / total;
    table.fill(id, start, Math.ceil(reached));
  });
  return table;
}

class Network {
  readonly inputs: Float32Array;
  private readonly outputs: Float32Array;
  private readonly hidden: Float64Array;
  private readonly error: Float64Array;

  constructor(
    words: number,
    private readonly dimensions: number,
    random: () => number,
  ) {
    this.inputs = new Float32Array(words * dimensions).map(() => (random() - 0.5) / dimensions);
    this.outputs = new Float32Array(words * dimensions);
    this.hidden = new Float64Array(dimensions);
    this.error = new Float64Array(dimensions);
  }

  /** One gradient step towards telling the first of `targets` from the others, given `context`. */
  learn(context: number[], targets: Uint32Array, rate: number): void {
    const { inputs, outputs, hidden, error, dimensions } = this;
    hidden.fill(0);
    error.fill(0);
    for (const word of context) {
      const start = word * dimensions;
      for (let d = 0; d < dimensions; d++) hidden[d] += inputs[start + d] / context.length;
    }
    for (let t = 0; t < targets.length; t++) {
      const start = targets[t] * dimensions;
      let dot = 0;
      for (let d = 0; d < dimensions; d++) dot += hidden[d] * outputs[start + d];
      const gradient = rate * ((t === 0 ? 1 : 0) - 1 / (1 + Math.exp(-dot)));
      for (let d = 0; d < dimensions; d++) {
        error[d] += gradient * outputs[start + d];
        outputs[start + d] += gradient * hidden[d];
      }
    }
    for (const word of context) {
      const start = word * dimensions;
      for (let d = 0; d < dimensions; d++) inputs[start + d] += error[d];
    }
  }
}

/** Word2vec: the continuous bag of words, with negative sampling (Mikolov et al. 2013). */
export function trainVectors(
  sentences: string[][],
  { dimensions, window, leastCount, epochs }: VectorOptions,
): Map<string, number[]> {
  const counted = countWords(sentences, leastCount);
  const counts = counted.map(([, count]) => count);
  const total = sum(counts);
  const keptShare = counts.map((count) => Math.sqrt((SUBSAMPLING * total) / count));
  const noise = noiseTable(counts);
  const random = seededRandom(1);
  const network = new Network(counts.length, dimensions, random);
  const targets = new Uint32Array(1 + NEGATIVES);
  const numbered = numberWords(sentences, counted);
  for (let step = 0; step < epochs * numbered.length; step++) {
    const rate = FIRST_RATE * (1 - step / (epochs * numbered.length));
    const sentence = numbered[Math.floor(random() * numbered.length)];
    const kept = sentence.filter((word) => random() < keptShare[word]);
    kept.forEach((word, at) => {
      const context = kept.filter((_, other) => other !== at && Math.abs(other - at) <= window);
      const draw = Math.floor(random() * NOISE_TABLE);
      targets[0] = word;
      // Even strides through the table give a fair sample for one random number.
      for (let n = 1; n <= NEGATIVES; n++) {
        targets[n] = noise[(draw + Math.floor((n * NOISE_TABLE) / NEGATIVES)) % NOISE_TABLE];
      }
      network.learn(context, targets, rate);
    });
  }
  const vectorOf = (id: number): number[] =>
    Array.from(network.inputs.subarray(id * dimensions, (id + 1) * dimensions));
  return new Map(counted.map(([word], id) => [word, vectorOf(id)]));
}

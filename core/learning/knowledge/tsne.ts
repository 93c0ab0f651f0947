/** t-SNE, exact and seeded (van der Maaten and Hinton 2008). The settings are theirs, with fewer steps. */
import { seededRandom } from '../../random.ts';

const PERPLEXITY = 30;
const STEPS = 150;
const EARLY_STEPS = 50;
const EXAGGERATION = 4;
const RATE = 100;
const MOMENTUM = { early: 0.5, late: 0.8 };
const FIRST_SPREAD = 1e-2;
const BISECTIONS = 30;

function squaredDistance(points: Float64Array, dimensions: number, a: number, b: number): number {
  let sum = 0;
  for (let d = 0; d < dimensions; d++) {
    const difference = points[a * dimensions + d] - points[b * dimensions + d];
    sum += difference * difference;
  }
  return sum;
}

/** Gaussian probabilities of picking each neighbour, as narrow as the perplexity asks. */
function neighbourOdds(distances: Float64Array, perplexity: number): Float64Array {
  const nearest = Math.min(...distances);
  const odds = new Float64Array(distances.length);
  let [low, high, precision] = [0, Infinity, 1];
  for (let step = 0; step < BISECTIONS; step++) {
    let sum = 0;
    let entropy = 0;
    for (let j = 0; j < odds.length; j++) {
      sum += odds[j] = Math.exp(-precision * (distances[j] - nearest));
    }
    for (let j = 0; j < odds.length; j++) {
      odds[j] /= sum;
      if (odds[j] > 0) entropy -= odds[j] * Math.log(odds[j]);
    }
    if (entropy > Math.log(perplexity)) low = precision;
    else high = precision;
    precision = high === Infinity ? 2 * precision : (low + high) / 2;
  }
  return odds;
}

/** The joint probability of each pair of points, at `i * size + j`. */
function affinities(vectors: number[][]): Float32Array {
  const size = vectors.length;
  const points = Float64Array.from(vectors.flat());
  const joint = new Float32Array(size * size);
  for (let i = 0; i < size; i++) {
    const distances = Float64Array.from(vectors, (vector, j) =>
      i === j ? Infinity : squaredDistance(points, vector.length, i, j),
    );
    neighbourOdds(distances, Math.min(PERPLEXITY, size / 3)).forEach((odds, j) => {
      joint[i * size + j] += odds / (2 * size);
      joint[j * size + i] += odds / (2 * size);
    });
  }
  return joint;
}

/** The gradient of the Kullback-Leibler divergence, their equation 5. */
function gradientAt(
  points: Float64Array,
  dimensions: number,
  joint: Float32Array,
  exaggeration: number,
): Float64Array {
  const size = points.length / dimensions;
  const kernel = new Float32Array(size * size);
  let total = 0;
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) {
      kernel[i * size + j] = 1 / (1 + squaredDistance(points, dimensions, i, j));
      total += 2 * kernel[i * size + j];
    }
  }
  const gradient = new Float64Array(points.length);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) {
      const closeness = kernel[i * size + j];
      const pull = 4 * (exaggeration * joint[i * size + j] - closeness / total) * closeness;
      for (let d = 0; d < dimensions; d++) {
        const force = pull * (points[i * dimensions + d] - points[j * dimensions + d]);
        gradient[i * dimensions + d] += force;
        gradient[j * dimensions + d] -= force;
      }
    }
  }
  return gradient;
}

/** Places the vectors in fewer dimensions, so that near neighbours stay near. */
export function tsne(vectors: number[][], dimensions: number): number[][] {
  const joint = affinities(vectors);
  const random = seededRandom(1);
  const points = new Float64Array(vectors.length * dimensions).map(
    () => FIRST_SPREAD * (random() - 0.5),
  );
  const velocity = new Float64Array(points.length);
  for (let step = 0; step < STEPS; step++) {
    const isEarly = step < EARLY_STEPS;
    gradientAt(points, dimensions, joint, isEarly ? EXAGGERATION : 1).forEach((slope, at) => {
      velocity[at] = MOMENTUM[isEarly ? 'early' : 'late'] * velocity[at] - RATE * slope;
      points[at] += velocity[at];
    });
  }
  return vectors.map((_, i) => Array.from(points.subarray(i * dimensions, (i + 1) * dimensions)));
}

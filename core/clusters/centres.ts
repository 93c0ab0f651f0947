import type { Vectors } from './vectors.ts';

/** The means of groups of rows, stored by feature so that a post meets only those it overlaps. */
export class Centres {
  readonly count: number;
  readonly squaredLengths: Float64Array;
  private readonly starts: Uint32Array;
  private readonly centreOfEntry: Uint32Array;
  private readonly weights: Float32Array;
  private readonly products: Float32Array;

  constructor(vectors: Vectors, groups: readonly ArrayLike<number>[]) {
    this.count = groups.length;
    this.products = new Float32Array(this.count);
    const scratch = new Float64Array(vectors.width);
    const means = groups.map((rows) => meanOf(vectors, rows, scratch));
    this.squaredLengths = Float64Array.from(means, ({ weights }) =>
      weights.reduce((sum, weight) => sum + weight ** 2, 0),
    );

    this.starts = new Uint32Array(vectors.width + 1);
    for (const { features } of means) for (const feature of features) this.starts[feature + 1]++;
    for (let feature = 0; feature < vectors.width; feature++) {
      this.starts[feature + 1] += this.starts[feature];
    }
    this.centreOfEntry = new Uint32Array(this.starts[vectors.width]);
    this.weights = new Float32Array(this.centreOfEntry.length);
    const next = this.starts.slice();
    means.forEach(({ features, weights }, centre) => {
      for (let index = 0; index < features.length; index++) {
        const entry = next[features[index]]++;
        this.centreOfEntry[entry] = centre;
        this.weights[entry] = weights[index];
      }
    });
  }

  /** A row's dot product with every centre. The array is reused by the next call. */
  productsWith({ offsets, indices, values }: Vectors, row: number): Float32Array {
    const { products, starts, centreOfEntry, weights } = this;
    products.fill(0);
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      const value = values[at];
      const end = starts[indices[at] + 1];
      for (let entry = starts[indices[at]]; entry < end; entry++) {
        products[centreOfEntry[entry]] += value * weights[entry];
      }
    }
    return products;
  }
}

interface Mean {
  features: number[];
  weights: number[];
}

/** `sums` is scratch space of the vectors' width: all zero before, and all zero again after. */
export function meanOf(
  { offsets, indices, values, width }: Vectors,
  rows: ArrayLike<number>,
  sums = new Float64Array(width),
): Mean {
  const features: number[] = [];
  for (let index = 0; index < rows.length; index++) {
    for (let at = offsets[rows[index]]; at < offsets[rows[index] + 1]; at++) {
      if (sums[indices[at]] === 0) features.push(indices[at]);
      sums[indices[at]] += values[at];
    }
  }
  const weights = features.map((feature) => sums[feature] / rows.length);
  for (const feature of features) sums[feature] = 0;
  return { features, weights };
}

export interface Member {
  row: number;
  distance: number;
}

/** Each group's rows with their distances from its centre, nearest first. */
export function byDistance(vectors: Vectors, groups: readonly number[][]): Member[][] {
  const { offsets, indices, values } = vectors;
  const centre = new Float64Array(vectors.width);
  return groups.map((rows) => {
    const { features, weights } = meanOf(vectors, rows, centre);
    features.forEach((feature, index) => (centre[feature] = weights[index]));
    const squaredLength = weights.reduce((sum, weight) => sum + weight ** 2, 0);
    const members = rows.map((row) => {
      let product = 0;
      for (let at = offsets[row]; at < offsets[row + 1]; at++) {
        product += values[at] * centre[indices[at]];
      }
      return { row, distance: unitDistance(product, squaredLength) };
    });
    for (const feature of features) centre[feature] = 0;
    return members.sort((a, b) => a.distance - b.distance);
  });
}

/** The Euclidean distance from a unit vector to a centre, given their dot product. */
export function unitDistance(product: number, squaredLengthOfCentre: number): number {
  return Math.sqrt(Math.max(0, 1 - 2 * product + squaredLengthOfCentre));
}

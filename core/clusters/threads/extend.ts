import type { AnyTerms } from '../../text/terms.ts';
import type { TokenLists } from '../../text/tokeniser.ts';
import { byDistance, Centres, unitDistance } from '../centres.ts';
import { hasFeatures, type StemSpace, vectoriser, type Vectors } from '../vectors.ts';

export const NO_THREAD = -1;
/** Relevancer, section 3.2. */
const EXTENSION_COSINE = 0.85;

/** The ways in which a post that was in no cluster can join one. Each gives a thread or `NO_THREAD`. */
export interface Catchment {
  /** The paper's extension: the longest cluster whose centre has cosine over 0.85 with the post. */
  takingIn(vectors: Vectors, row: number): number;
  /** For a post outside the sample: the nearest cluster that has a member as far out as the post. */
  within(vectors: Vectors, row: number): number;
}

export function catchment(sample: Vectors, clusters: number[][]): Catchment {
  const centres = new Centres(sample, clusters);
  const { squaredLengths } = centres;
  const extensionProduct = squaredLengths.map((squared) => EXTENSION_COSINE * Math.sqrt(squared));
  const lengths = clusters.map((rows) =>
    rows.reduce((sum, row) => sum + sample.offsets[row + 1] - sample.offsets[row], 0),
  );
  const longestFirst = [...clusters.keys()].sort((a, b) => lengths[b] - lengths[a]);
  // The dot product with its centre that a cluster's farthest member has, or the extension's if less.
  const leastProduct = Float64Array.from(byDistance(sample, clusters), (members, cluster) => {
    const radius = members[members.length - 1].distance;
    return Math.min((1 + squaredLengths[cluster] - radius ** 2) / 2, extensionProduct[cluster]);
  });

  return {
    takingIn(vectors, row) {
      const products = centres.productsWith(vectors, row);
      const taker = longestFirst.find((cluster) => products[cluster] > extensionProduct[cluster]);
      return taker ?? NO_THREAD;
    },
    within(vectors, row) {
      if (!hasFeatures(vectors, row)) return NO_THREAD;
      const products = centres.productsWith(vectors, row);
      let nearest = NO_THREAD;
      let least = Infinity;
      for (let cluster = 0; cluster < products.length; cluster++) {
        if (products[cluster] < leastProduct[cluster]) continue;
        const distance = unitDistance(products[cluster], squaredLengths[cluster]);
        if (distance < least) [nearest, least] = [cluster, distance];
      }
      return nearest;
    },
  };
}

/** The clusters of a sample, which is all that is needed to place other posts in them. */
export interface Reach {
  space: StemSpace;
  vectors: Vectors;
  clusters: number[][];
}

/** Gives the thread that each of some posts would join. */
export function placer(
  reach: Reach,
  terms: AnyTerms,
): (tokens: TokenLists, rows: Uint32Array) => Int32Array {
  const threads = catchment(reach.vectors, reach.clusters);
  const vectorise = vectoriser(reach.space, terms);
  return (tokens, rows) => {
    const vectors = vectorise(tokens, rows);
    return new Int32Array(rows.length).map((_, row) => threads.within(vectors, row));
  };
}

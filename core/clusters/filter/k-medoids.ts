/** The distances between all pairs of `size` points, row by row. */
export interface Distances {
  size: number;
  between: Float32Array;
}

export interface Medoids {
  medoids: number[];
  /** The points of each medoid's cluster. */
  clusters: number[][];
}

const MOST_ITERATIONS = 20;

export function pairwise(size: number, distance: (a: number, b: number) => number): Distances {
  const between = new Float32Array(size * size);
  for (let a = 0; a < size; a++) {
    for (let b = 0; b < a; b++) between[a * size + b] = between[b * size + a] = distance(a, b);
  }
  return { size, between };
}

function totalDistance({ size, between }: Distances, from: number, points: number[]): number {
  return points.reduce((sum, point) => sum + between[from * size + point], 0);
}

/** PAM's BUILD step (Kaufman and Rousseeuw): each new medoid lowers the total distance the most. */
function build({ size, between }: Distances, k: number): number[] {
  const medoids: number[] = [];
  const toNearest = new Float32Array(size).fill(Infinity);
  for (let cost = Infinity; medoids.length < k;) {
    let best = -1;
    for (let candidate = 0; candidate < size; candidate++) {
      let total = 0;
      for (let point = 0; point < size; point++) {
        total += Math.min(toNearest[point], between[candidate * size + point]);
      }
      if (total < cost) [best, cost] = [candidate, total];
    }
    if (best < 0) break;
    medoids.push(best);
    for (let point = 0; point < size; point++) {
      toNearest[point] = Math.min(toNearest[point], between[best * size + point]);
    }
  }
  return medoids;
}

export function leastBy<Item>(items: Item[], cost: (item: Item) => number): number {
  const costs = items.map(cost);
  return costs.indexOf(Math.min(...costs));
}

/** Points at `unrelated` or more from every medoid are in no cluster. */
export function kMedoids(distances: Distances, k: number, unrelated = Infinity): Medoids {
  const { size, between } = distances;
  let medoids = build(distances, k);
  for (let iteration = 1; ; iteration++) {
    const clusters = medoids.map((): number[] => []);
    for (let point = 0; point < size; point++) {
      const nearest = leastBy(medoids, (medoid) => between[medoid * size + point]);
      if (between[medoids[nearest] * size + point] < unrelated) clusters[nearest].push(point);
    }
    const moved = clusters.map(
      (points) => points[leastBy(points, (point) => totalDistance(distances, point, points))],
    );
    const isSettled = moved.every((medoid, cluster) => medoid === medoids[cluster]);
    if (isSettled || iteration === MOST_ITERATIONS) return { medoids, clusters };
    medoids = moved;
  }
}

/** Each cluster's mean silhouette (Rousseeuw, 1987). That of a lone point or a lone cluster is 0. */
export function silhouettes(distances: Distances, clusters: number[][]): number[] {
  return clusters.map((own) => {
    const others = clusters.filter((cluster) => cluster !== own);
    if (own.length < 2 || others.length === 0) return 0;
    const widths = own.map((point) => {
      const within = totalDistance(distances, point, own) / (own.length - 1);
      const beside = Math.min(
        ...others.map((other) => totalDistance(distances, point, other) / other.length),
      );
      return (beside - within) / Math.max(within, beside);
    });
    return widths.reduce((sum, width) => sum + width, 0) / own.length;
  });
}

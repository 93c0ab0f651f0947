import { type Entry, wrapped } from './gazetteer.ts';

const KM_PER_DEGREE = 111.2;
const FARTHEST_KM = 100;
/** Times the square root of its people, the radius of a town that has 4,000 to a square kilometre. */
const RADIUS_KM = 0.009;

const squareOf = (lat: number, lon: number): number =>
  Math.floor(lat) * 1000 + Math.floor(wrapped(lon));

/** Finds the town that a position is in or near, if there is one within 100 km. */
export function townFinder(towns: Entry[]): (lat: number, lon: number) => Entry | undefined {
  const squares = new Map<number, Entry[]>();
  for (const town of towns) {
    const key = squareOf(town.lat, town.lon);
    if (!squares.get(key)?.push(town)) squares.set(key, [town]);
  }
  return (lat, lon) => {
    const narrowing = Math.cos((lat * Math.PI) / 180);
    let [nearest, least]: [Entry | undefined, number] = [undefined, FARTHEST_KM];
    for (const north of [-1, 0, 1]) {
      for (const east of [-1, 0, 1]) {
        for (const town of squares.get(squareOf(lat + north, lon + east)) ?? []) {
          const km =
            KM_PER_DEGREE * Math.hypot(town.lat - lat, wrapped(town.lon - lon) * narrowing);
          const fromEdge = km - RADIUS_KM * Math.sqrt(town.population);
          if (fromEdge < least) [nearest, least] = [town, fromEdge];
        }
      }
    }
    return nearest;
  };
}

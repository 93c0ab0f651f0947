import { readWeights } from '../../facts/parser/hashed-model.ts';

/** What is known of a name, as bits. */
export const Known = {
  country: 1,
  region: 2,
  district: 4,
  /** These two bits together give the size of the largest town of the name. */
  town: 8,
  city: 16,
  /** Also an everyday word, as "best" and "police" are. */
  ordinary: 32,
  /** The first word or words of a longer name. */
  opening: 64,
} as const;
export const ANY_PLACE = Known.country | Known.region | Known.district | Known.town | Known.city;
export const PROMINENT = Known.country | Known.region | Known.city;

const BASE = 0x01000193;

/** A hash of a name's key. Going on from the `hash` of one word gives that of the words together. */
export function extendHash(hash: number, key: string): number {
  for (let at = 0; at < key.length; at++) hash = (Math.imul(hash, BASE) + key.charCodeAt(at)) | 0;
  return hash;
}

/** `Known` bits by the hash of a name. */
export interface KnownNames {
  get(hash: number): number | undefined;
}

/** The sorted hashes are indexed by this many of their leading bits. */
const BUCKET_BITS = 17;

const bucketOf = (hash: number): number => (hash >> (32 - BUCKET_BITS)) + 2 ** (BUCKET_BITS - 1);

/** The shipped file holds the hashes, and after them the bits of each. */
export function packNames(names: Map<number, number>): Int8Array {
  const hashes = Int32Array.from(names.keys()).sort();
  const bits = Array.from(hashes, (hash) => names.get(hash) as number);
  return Int8Array.from([...new Int8Array(hashes.buffer), ...bits]);
}

/** Looks names up where they lie in the file, which is quicker to load and to search than a `Map`. */
export function readKnownNames(): KnownNames {
  const bytes = readWeights('places-known');
  const count = bytes.length / (Int32Array.BYTES_PER_ELEMENT + 1);
  const hashes = new Int32Array(bytes.slice().buffer, 0, count);
  const bits = bytes.subarray(hashes.byteLength);
  const starts = new Int32Array(2 ** BUCKET_BITS + 1);
  for (let at = 0; at < count; at++) starts[bucketOf(hashes[at]) + 1]++;
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
  return {
    get(hash) {
      const bucket = bucketOf(hash);
      for (let at = starts[bucket]; at < starts[bucket + 1]; at++) {
        if (hashes[at] === hash) return bits[at];
      }
      return undefined;
    },
  };
}

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { resourcePath } from '../../installation.ts';
import { HASH_SEED, hashStep } from '../../text/vocabulary.ts';

/** A linear model's weights: whole bytes when shipped, floats while it is trained. */
export type Weights = Int8Array | Float32Array;

/** Room at the end of the weights for the classes of the last feature. */
export const MOST_CLASSES = 64;
const MOST_FEATURES = 128;

export function hashText(text: string): number {
  let hash = HASH_SEED;
  for (let at = 0; at < text.length; at++) hash = hashStep(hash, text.charCodeAt(at));
  return hash;
}

export function mix(hash: number, part: number): number {
  const mixed = Math.imul(hash ^ part, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** The features of one decision. Each is a hash of its parts and of its place in the list. */
export class Features {
  readonly hashes = new Int32Array(MOST_FEATURES);
  size = 0;

  clear(): this {
    this.size = 0;
    return this;
  }

  add(a: number, b = 0, c = 0, d = 0): this {
    const template = Math.imul(this.size + 1, 0x85ebca6b);
    this.hashes[this.size++] = mix(mix(mix(mix(template, a), b), c), d);
    return this;
  }
}

/**
 * Where a feature's weights start; those of its classes follow one another. This is the hashing
 * trick (Weinberger et al. 2009), so a model holds no words.
 */
export function slotOf(weights: Weights, hash: number): number {
  return hash & (weights.length - MOST_CLASSES - 1);
}

const slots = new Int32Array(MOST_FEATURES);

/** Fills `scores`, which has one entry for each class. */
export function scoreClasses(weights: Weights, features: Features, scores: Float32Array): void {
  const { hashes, size } = features;
  for (let feature = 0; feature < size; feature++)
    slots[feature] = slotOf(weights, hashes[feature]);
  // A class at a time, so that its sum stays in a register and no load waits for another.
  for (let label = 0; label < scores.length; label++) {
    let score = 0;
    for (let feature = 0; feature < size; feature++) score += weights[slots[feature] + label];
    scores[label] = score;
  }
}

export function bestClass(scores: Float32Array): number {
  let best = 0;
  for (let label = 1; label < scores.length; label++) {
    if (scores[label] > scores[best]) best = label;
  }
  return best;
}

export function weightsPath(name: string): string {
  return resourcePath('models', `${name}.weights.gz`);
}

export function readWeights(name: string): Int8Array {
  const bytes = gunzipSync(readFileSync(weightsPath(name)));
  return new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

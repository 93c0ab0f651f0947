import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import {
  type Features,
  MOST_CLASSES,
  scoreClasses,
  slotOf,
  weightsPath,
} from '../../core/facts/parser/hashed-model.ts';

const LARGEST_BYTE = 127;
/** A right answer that wins by less than this still teaches, which makes the weights steadier. */
const MARGIN = 12;

/** An averaged perceptron (Collins 2002) over hashed features. */
export class Perceptron {
  private readonly weights: Float32Array;
  /** Each change times the step at which it came, from which the average follows (Daumé 2006). */
  private readonly timed: Float64Array;
  private readonly scores: Float32Array;
  private step = 0;

  constructor(bits: number, classes: number) {
    this.weights = new Float32Array(2 ** bits + MOST_CLASSES);
    this.timed = new Float64Array(this.weights.length);
    this.scores = new Float32Array(classes);
  }

  /** Learns from one decision, given what each class would cost. Returns its guess and the best. */
  learn(features: Features, costOf: (label: number) => number): { guess: number; right: number } {
    const { scores } = this;
    scoreClasses(this.weights, features, scores);
    const costs = Array.from(scores, (_, label) => costOf(label));
    const least = Math.min(...costs);
    let [right, wrong] = [-1, -1];
    costs.forEach((cost, label) => {
      if (cost === least) right = right < 0 || scores[label] > scores[right] ? label : right;
      else if (cost < Infinity) wrong = wrong < 0 || scores[label] > scores[wrong] ? label : wrong;
    });
    this.step++;
    const lead = wrong < 0 ? Infinity : scores[right] - scores[wrong];
    if (lead < MARGIN) {
      this.change(features, right, 1);
      this.change(features, wrong, -1);
    }
    return { guess: lead >= 0 ? right : wrong, right };
  }

  averaged(): Float32Array {
    return this.weights.map((weight, slot) => weight - this.timed[slot] / this.step);
  }

  private change(features: Features, label: number, by: number): void {
    for (let feature = 0; feature < features.size; feature++) {
      const slot = slotOf(this.weights, features.hashes[feature]) + label;
      this.weights[slot] += by;
      this.timed[slot] += by * this.step;
    }
  }
}

/** Scales weights to whole bytes. Only their proportions matter. */
export function toBytes(weights: Float32Array): Int8Array {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  return Int8Array.from(weights, (weight) => Math.round((weight * LARGEST_BYTE) / largest));
}

export function writeWeights(name: string, bytes: Int8Array): void {
  writeFileSync(weightsPath(name), gzipSync(bytes, { level: 9 }));
}

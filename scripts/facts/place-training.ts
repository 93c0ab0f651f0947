import type { PlacedEvent } from '../../bench/eval/facts/idrisi.ts';
import { Features, MOST_CLASSES, slotOf } from '../../core/facts/parser/hashed-model.ts';
import { findCandidates } from '../../core/places/tagger/candidates.ts';
import { candidateFeatures } from '../../core/places/tagger/features.ts';
import type { KnownNames } from '../../core/places/tagger/known-names.ts';
import { WEIGHT_SCALE } from '../../core/places/tagger/place-tagger.ts';
import { TextReader } from '../../core/places/tagger/text-reader.ts';
import { surveyUsage, type Usages } from '../../core/places/tagger/usage.ts';
import { seededRandom, shuffle } from '../../core/random.ts';

const WEIGHTS = new Float32Array(2 ** 21 + MOST_CLASSES);
const EPOCHS = 4;
const LEARNING_RATE = 0.1;
/** A feature of fewer events teaches their names, and nothing about the next event's. */
const LEAST_EVENTS = 2;
/** Hiding features at random makes the rest stand on their own. */
const DROPOUT = 0.15;
/** The share of posts that are learned without their archive, as those of a tiny case come. */
const WITHOUT_USAGE = 0.15;

interface PlaceExample {
  event: number;
  slots: Int32Array;
  isPlace: boolean;
}

export function placeExamples(events: PlacedEvent[], names: KnownNames): PlaceExample[] {
  const random = seededRandom(1);
  const reader = new TextReader(names);
  const features = new Features();
  const noUsages: Usages = new Map();
  return events.flatMap(({ posts }, event) => {
    const texts = posts.map(({ text }) => text);
    const surveyed = surveyUsage(texts, reader);
    return posts.flatMap(({ text, location_mentions: mentions }) => {
      if (!mentions) return [];
      const usages: Usages = random() < WITHOUT_USAGE ? noUsages : surveyed;
      const tokens = reader.read(text);
      const candidates = findCandidates(tokens, names);
      // IDRISI counts code points, and includes the full stop of an abbreviation.
      const spans = mentions.map(({ start_offset, text: name }) => {
        const start = [...text].slice(0, start_offset).join('').length;
        return `${start}-${start + name.replace(/\.$/, '').length}`;
      });
      return candidates.map((candidate) => {
        const { hashes, size } = candidateFeatures(tokens, candidates, candidate, usages, features);
        return {
          event,
          slots: hashes.slice(0, size).map((hash) => slotOf(WEIGHTS, hash)),
          isPlace: spans.includes(
            `${tokens[candidate.first].start}-${tokens[candidate.last].stop}`,
          ),
        };
      });
    });
  });
}

/** How many events have each feature. Examples come event by event. */
function countEvents(examples: PlaceExample[]): Uint8Array {
  const counts = new Uint8Array(WEIGHTS.length);
  const lastEvent = new Int8Array(WEIGHTS.length).fill(-1);
  for (const { event, slots } of examples) {
    for (const slot of slots) {
      if (lastEvent[slot] !== event) counts[slot]++;
      lastEvent[slot] = event;
    }
  }
  return counts;
}

/** Logistic regression by AdaGrad (Duchi et al. 2011). */
export function trainPlaceTagger(examples: PlaceExample[]): Int8Array {
  const random = seededRandom(1);
  const events = countEvents(examples);
  const weights = WEIGHTS.slice();
  const squares = WEIGHTS.slice().fill(0.1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { slots, isPlace } of shuffle([...examples], random)) {
      const shown = slots.filter((slot) => events[slot] >= LEAST_EVENTS && random() >= DROPOUT);
      const score = shown.reduce((sum, slot) => sum + weights[slot], 0) / (1 - DROPOUT);
      const error = Number(isPlace) - 1 / (1 + Math.exp(-score));
      for (const slot of shown) {
        squares[slot] += error * error;
        weights[slot] += (LEARNING_RATE * error) / Math.sqrt(squares[slot]);
      }
    }
  }
  const inByte = (weight: number): number => Math.max(-127, Math.min(127, Math.round(weight)));
  return Int8Array.from(weights, (weight) => inByte(weight * WEIGHT_SCALE));
}

import type { Kind } from '../detector/baseline.ts';
import type { Spike } from '../detector/window-test.ts';

const KINDS: Kind[] = ['share', 'volume'];
const FIELDS = 7;

/** Spikes as bare numbers, which pass between workers far faster than objects do. */
export function packSpikes(spikes: Spike[]): Float64Array {
  const packed = new Float64Array(FIELDS * spikes.length);
  spikes.forEach(({ start, tick, window, kind, voices, expected, surprise }, index) => {
    const fields = [start, tick, window, KINDS.indexOf(kind), voices, expected, surprise];
    packed.set(fields, FIELDS * index);
  });
  return packed;
}

export function unpackSpikes(packed: Float64Array): Spike[] {
  const spikes: Spike[] = [];
  for (let at = 0; at < packed.length; at += FIELDS) {
    spikes.push({
      start: packed[at],
      tick: packed[at + 1],
      window: packed[at + 2],
      kind: KINDS[packed[at + 3]],
      voices: packed[at + 4],
      expected: packed[at + 5],
      surprise: packed[at + 6],
    });
  }
  return spikes;
}

import { firstAtLeast } from './sorted.ts';
import { newPairs, type Timeline } from './timeline.ts';

/** One term's running totals. It has an entry for each tick in which a voice used the term. */
export class TermCounts {
  size = 0;
  readonly tick: Uint32Array;
  readonly voicesBefore: Uint32Array;
  readonly pairsBefore: Float64Array;

  constructor(private readonly timeline: Timeline) {
    const ticks = timeline.now.length;
    this.tick = new Uint32Array(ticks);
    this.voicesBefore = new Uint32Array(ticks + 1);
    this.pairsBefore = new Float64Array(ticks + 1);
  }

  /** Starts afresh with the term whose posts have these ascending ranks. */
  load(ranks: Uint32Array): void {
    const { tick: tickOfRank, counts, block } = this.timeline;
    const { tick, voicesBefore, pairsBefore } = this;
    let size = 0;
    let inBlock = 0;
    for (let at = 0; at < ranks.length; at++) {
      if (counts[ranks[at]] === 0) continue;
      const now = tickOfRank[ranks[at]];
      if (size === 0 || now !== tick[size - 1]) {
        if (size > 0 && block[now] !== block[tick[size - 1]]) inBlock = 0;
        tick[size++] = now;
        voicesBefore[size] = voicesBefore[size - 1];
        pairsBefore[size] = pairsBefore[size - 1];
      }
      voicesBefore[size]++;
      pairsBefore[size] += newPairs(1, inBlock++);
    }
    this.size = size;
  }

  /** The first entry at or after a tick. */
  entryAt(tick: number): number {
    return firstAtLeast(this.tick, tick, 0, this.size);
  }

  /** The voices in the ticks from `start` up to, and without, `end`. */
  voicesIn(start: number, end: number): number {
    return this.voicesBefore[this.entryAt(end)] - this.voicesBefore[this.entryAt(start)];
  }
}

import { firstAtLeast } from './sorted.ts';
import { newPairs, type Timeline } from './timeline.ts';

/** The uses of one term: those of its posts that add a voice. It is loaded anew for each term. */
export class TermCounts {
  size = 0;
  /** The ascending ranks of the uses. */
  readonly ranks: Uint32Array;
  /** Their ticks, which are far quicker to gather at once than to look up one by one. */
  private readonly ticks: Uint32Array;
  /** The pairs of uses that share a block, before each use. Worked out only as far as needed. */
  private readonly pairs: Float64Array;
  private paired = 0;
  private blockStart = 0;

  constructor(private readonly timeline: Timeline) {
    this.ranks = new Uint32Array(timeline.row.length);
    this.ticks = new Uint32Array(timeline.row.length);
    this.pairs = new Float64Array(timeline.row.length + 1);
  }

  load(postRanks: Uint32Array): void {
    const { ranks, ticks } = this;
    const { addsVoice, tick } = this.timeline;
    let size = 0;
    for (let at = 0; at < postRanks.length; at++) {
      const rank = postRanks[at];
      if (!addsVoice[rank]) continue;
      ranks[size] = rank;
      ticks[size++] = tick[rank];
    }
    this.size = size;
    this.paired = this.blockStart = 0;
  }

  tickOf(use: number): number {
    return this.ticks[use];
  }

  /** How many uses come before a tick. */
  before(tick: number): number {
    return firstAtLeast(this.ticks, tick, 0, this.size);
  }

  /** The uses in the ticks from `start` up to, and without, `end`. */
  between(start: number, end: number): number {
    return this.before(end) - this.before(start);
  }

  pairsBefore(tick: number): number {
    const { block } = this.timeline;
    const uses = this.before(tick);
    for (; this.paired < uses; this.paired++) {
      const use = this.paired;
      if (block[this.tickOf(use)] !== block[this.tickOf(this.blockStart)]) this.blockStart = use;
      this.pairs[use + 1] = this.pairs[use] + newPairs(1, use - this.blockStart);
    }
    return this.pairs[uses];
  }
}

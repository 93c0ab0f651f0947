import { bisectLeft } from 'd3-array';
import { TypedFastBitSet } from 'typedfastbitset';
import type { Case } from '../../case/case.ts';
import { readColumns } from '../../case/read-columns.ts';
import { sql } from '../../case/sql.ts';
import { DAY } from '../../present/format.ts';
import type { Selection } from '../../present/selection.ts';
import type { Slice } from '../browse/page.ts';
import type { Bars, Step } from '../browse/timeline.ts';
import { calendarDay, firstWholeDay } from '../query/time-range.ts';
import { bitOf, numbersOf } from './numbers-of.ts';

/** A case's posts in order of time. A post's rank is its place in that order. */
export class Chronology {
  private readonly firstUndated: number;

  private constructor(
    private readonly seqs: Uint32Array,
    /** Infinite for undated posts. */
    private readonly times: Float64Array,
    private readonly dateOnly: TypedFastBitSet,
  ) {
    this.firstUndated = this.rankAt(Infinity);
  }

  static async read(theCase: Case, seqs: number, signal: AbortSignal): Promise<Chronology> {
    const { seq, moment } = await readColumns<{ seq: Uint32Array; moment: Float64Array }>(
      theCase,
      sql`SELECT seq, coalesce(time, 'Infinity') AS moment FROM imported_posts ORDER BY moment, seq`,
      signal,
    );
    const dateOnly = sql`SELECT seq FROM imported_posts WHERE date_only`;
    return new Chronology(seq, moment, await numbersOf(theCase, dateOnly, seqs, signal));
  }

  /** Those of `posts` that are in a selection's range. */
  within(posts: TypedFastBitSet, { from, to }: Selection, zone: string): TypedFastBitSet {
    if (from === undefined && to === undefined) return posts;
    const timed = this.between(from ?? -Infinity, to ?? Infinity).difference(this.dateOnly);
    if (this.dateOnly.isEmpty()) return timed.intersection(posts);
    const wholeDays = this.between(
      from === undefined ? -Infinity : firstWholeDay(from, zone),
      to === undefined ? Infinity : calendarDay(to, zone),
    );
    return timed.union(wholeDays.intersection(this.dateOnly)).intersection(posts);
  }

  /** How many of `posts` fall in each bar, on each day where they have no time, and on none. */
  tally(posts: TypedFastBitSet, { start, width, count }: Bars): Step[] {
    const { times, seqs, firstUndated } = this;
    const timed = posts.new_difference(this.dateOnly);
    const steps: Step[] = [];
    for (let step = 0; step < count; step++) {
      const [first, end] = [step, step + 1].map((edge) => this.rankAt(start + edge * width));
      steps.push({ isDay: false, step, posts: this.count(timed, first, end) });
    }
    steps.push({ isDay: false, step: null, posts: this.count(posts, firstUndated, seqs.length) });
    const dateOnly = posts.new_intersection(this.dateOnly);
    for (let first = dateOnly.isEmpty() ? firstUndated : 0; first < firstUndated;) {
      const step = Math.floor(times[first] / DAY);
      const end = this.rankAt((step + 1) * DAY);
      steps.push({ isDay: true, step, posts: this.count(dateOnly, first, end) });
      first = end;
    }
    return steps.filter((step) => step.posts > 0);
  }

  /** Some of `posts`, oldest or newest first. Either way the undated come last. */
  slice(posts: TypedFastBitSet, isNewestFirst: boolean, { offset, limit }: Slice): number[] {
    const { seqs, firstUndated } = this;
    const found: number[] = [];
    let passed = 0;
    for (let turn = 0; turn < seqs.length && found.length < limit; turn++) {
      const fromEnd = firstUndated - 1 - turn + (turn < firstUndated ? 0 : seqs.length);
      const seq = seqs[isNewestFirst ? fromEnd : turn];
      if (posts.has(seq) && passed++ >= offset) found.push(seq);
    }
    return found;
  }

  private rankAt(time: number): number {
    return bisectLeft(this.times, time);
  }

  private between(from: number, to: number): TypedFastBitSet {
    const { seqs } = this;
    const posts = new TypedFastBitSet();
    for (let rank = this.rankAt(from), end = this.rankAt(to); rank < end; rank++) {
      posts.add(seqs[rank]);
    }
    return posts;
  }

  private count({ words }: TypedFastBitSet, firstRank: number, endRank: number): number {
    const { seqs } = this;
    let count = 0;
    for (let rank = firstRank; rank < endRank; rank++) count += bitOf(words, seqs[rank]);
    return count;
  }
}

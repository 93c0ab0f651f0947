import { packTexts } from '../../text/packed.ts';
import type { Post, Skip } from '../post.ts';
import type { Rows } from './batch.ts';
import { Key, KeyTable } from './keys.ts';

/** Collects what one source holds besides its new posts, as rows of the case's tables. */
export class SideRows {
  readonly skipped: Record<string, number> = {};
  private skips = { position: [] as number[], line: [] as number[], reason: [] as string[] };
  private repeats = { seq: [] as number[], position: [] as number[] };
  private limits = { time: [] as number[], missed: [] as number[] };
  private context: Post[] = [];
  private readonly key = new Key();
  private readonly contextSeen = new KeyTable();
  private missedSoFar = 0;
  private lastTime = NaN;
  /** Missed posts that wait for a post to date them. */
  private undatedMissed = 0;

  constructor(private readonly source: number) {}

  skip({ skip: reason, context, limit }: Skip, position: number, line: number): void {
    this.skipped[reason] = (this.skipped[reason] ?? 0) + 1;
    this.skips.position.push(position);
    this.skips.line.push(line);
    this.skips.reason.push(reason);
    if (context) this.addContext(context);
    if (!limit) return;
    // The count runs on from one notice to the next, and starts again at each reconnection.
    const { missedSoFar, time = this.lastTime } = limit;
    const missed = missedSoFar - (missedSoFar >= this.missedSoFar ? this.missedSoFar : 0);
    this.missedSoFar = missedSoFar;
    this.addMissed(missed, time);
  }

  repeat(seq: number, position: number): void {
    this.repeats.seq.push(seq);
    this.repeats.position.push(position);
  }

  /** Told of every post, new or not. */
  see({ context, time }: Post): void {
    if (context) this.addContext(context);
    if (time === undefined) return;
    this.lastTime = time;
    if (this.undatedMissed > 0) this.addMissed(0, time);
  }

  /** The rows collected since the last call, by table. */
  take(): Record<string, Rows> {
    const { skips, repeats, limits, context } = this;
    const source = (rows: unknown[]): Uint32Array => new Uint32Array(rows.length).fill(this.source);
    this.skips = { position: [], line: [], reason: [] };
    this.repeats = { seq: [], position: [] };
    this.limits = { time: [], missed: [] };
    this.context = [];
    return {
      skipped_records: {
        source: source(skips.line),
        position: new Uint32Array(skips.position),
        line: new Uint32Array(skips.line),
        reason: skips.reason,
      },
      repeats: {
        source: source(repeats.seq),
        seq: new Uint32Array(repeats.seq),
        position: new Uint32Array(repeats.position),
      },
      limit_notices: {
        source: source(limits.time),
        time: new Float64Array(limits.time),
        missed: new Float64Array(limits.missed),
      },
      context_posts: {
        source: source(context),
        id: packTexts(context.map((post) => post.id)),
        time: new Float64Array(context.map((post) => post.time ?? NaN)),
        author: packTexts(context.map((post) => post.author)),
        text: packTexts(context.map((post) => post.text)),
        reply_to: packTexts(context.map((post) => post.replyTo)),
      },
    };
  }

  private addMissed(missed: number, time: number): void {
    this.undatedMissed += missed;
    if (Number.isNaN(time) || this.undatedMissed === 0) return;
    this.limits.time.push(time);
    this.limits.missed.push(this.undatedMissed);
    this.undatedMissed = 0;
  }

  private addContext(posts: Post[]): void {
    for (const post of posts) {
      const isNew = post.id && this.contextSeen.count(this.key.start().add(post.id)) === 0;
      if (isNew) this.context.push(post);
    }
  }
}

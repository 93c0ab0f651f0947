import { setFlagsFromString } from 'node:v8';
import { isMissing } from '../reading/columns.ts';
import type { Reading } from '../reading/reading.ts';
import type { Item } from '../reading/unwrap.ts';
import { type Placed, postRows, type Rows } from './batch.ts';
import { Identities } from './identity.ts';
import { KeyTable } from './keys.ts';
import { SideRows } from './side-rows.ts';

/** Records that go to the main thread at a time. */
const BATCH_RECORDS = 2048;

/** What a case already holds. */
export interface Holdings {
  keys: { seq: Uint32Array; high: Int32Array; low: Int32Array };
  nextSeq: number;
}

export interface LabelRows {
  task: string;
  seqs: number[];
  labels: string[];
}

export interface Batch {
  /** Rows to append, by table. */
  tables: Record<string, Rows>;
  labels: LabelRows[];
}

/** The account of one file: records = kept + duplicates + all that were skipped. */
export interface Tally {
  records: number;
  kept: number;
  duplicates: number;
  skipped: Record<string, number>;
}

/** One batch in the making. */
class Pending implements Placed {
  posts: Placed['posts'] = [];
  seqs: number[] = [];
  positions: number[] = [];
  highs: number[] = [];
  lows: number[] = [];
  labels: LabelRows[];

  constructor(private readonly reading: Reading) {
    this.labels = reading.labels.map(([task]) => ({ task, seqs: [], labels: [] }));
  }

  label(seq: number, item: Item): void {
    for (let task = 0; task < this.labels.length; task++) {
      const label = this.reading.labels[task][1](item).trim();
      // "None" and "N/A" may well be labels, but a missing number is not.
      if (label === '' || (isMissing(label) && /^(nan|null|NA)$/i.test(label))) continue;
      this.labels[task].seqs.push(seq);
      this.labels[task].labels.push(label);
    }
  }
}

/** Numbers and de-duplicates the posts of one import, file after file. */
export class Intake {
  nextSeq: number;
  private readonly seqs = new KeyTable();

  constructor({ keys, nextSeq }: Holdings) {
    // V8 sees the sampled records survive and would put all later ones straight into its old
    // generation, which triples the time spent collecting garbage.
    setFlagsFromString('--no-allocation-site-pretenuring');
    this.nextSeq = nextSeq;
    keys.seq.forEach((seq, row) => {
      this.seqs.numberOr({ high: keys.high[row], low: keys.low[row] }, seq);
    });
  }

  /** Gives the rows that a file adds, and returns its tally. */
  async *read(
    source: number,
    records: AsyncIterable<Item[]>,
    reading: Reading,
  ): AsyncGenerator<Batch, Tally> {
    const identities = new Identities();
    const side = new SideRows(source);
    const tally = { records: 0, kept: 0, duplicates: 0, skipped: side.skipped };
    let pending = new Pending(reading);

    const take = (item: Item): void => {
      const position = ++tally.records;
      const entry = reading.read(item);
      if ('skip' in entry) return side.skip(entry, position, item.line);
      const key = identities.keyOf(entry);
      const seq = this.seqs.numberOr(key, this.nextSeq);
      side.see(entry);
      pending.label(seq, item);
      if (seq !== this.nextSeq) {
        tally.duplicates++;
        return side.repeat(seq, position);
      }
      tally.kept++;
      pending.posts.push(entry);
      pending.seqs.push(this.nextSeq++);
      pending.positions.push(position);
      pending.highs.push(key.high);
      pending.lows.push(key.low);
    };
    for await (const items of records) {
      for (let first = 0; first < items.length;) {
        const last = Math.min(
          items.length,
          first + BATCH_RECORDS - (tally.records % BATCH_RECORDS),
        );
        items.slice(first, last).forEach(take);
        first = last;
        if (tally.records % BATCH_RECORDS !== 0) continue;
        yield this.batch(source, pending, side);
        pending = new Pending(reading);
      }
    }
    yield this.batch(source, pending, side);
    return tally;
  }

  private batch(source: number, pending: Pending, side: SideRows): Batch {
    const posts = postRows(source, pending);
    const tables = {
      imported_posts: posts,
      post_keys: {
        seq: posts.seq,
        high: new Int32Array(pending.highs),
        low: new Int32Array(pending.lows),
      },
      ...side.take(),
    };
    return { tables, labels: pending.labels };
  }
}

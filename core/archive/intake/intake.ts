import type { Post } from '../post.ts';
import { isMissing } from '../reading/columns.ts';
import type { Reading } from '../reading/reading.ts';
import type { Item } from '../reading/unwrap.ts';
import { BATCH_RECORDS, PostRows, type Rows } from './batch.ts';
import { Identities } from './identity.ts';
import { KeyTable } from './keys.ts';
import { SideRows } from './side-rows.ts';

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

/** A post that has been read, with its key. */
interface Keyed {
  post: Post;
  item: Item;
  position: number;
  high: number;
  low: number;
}

/** What one batch in the making holds besides its posts. */
class Pending {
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
    const posts = new PostRows(source);

    const readAll = (items: Item[]): Keyed[] => {
      const keyed: Keyed[] = [];
      for (const item of items) {
        const position = ++tally.records;
        const post = reading.read(item);
        if ('skip' in post) {
          side.skip(post, position, item.line);
        } else {
          const { high, low } = identities.keyOf(post);
          side.see(post);
          keyed.push({ post, item, position, high, low });
        }
      }
      return keyed;
    };
    const take = (keyed: Keyed): void => {
      const seq = this.seqs.numberOr(keyed, this.nextSeq);
      pending.label(seq, keyed.item);
      if (seq !== this.nextSeq) {
        tally.duplicates++;
        return side.repeat(seq, keyed.position);
      }
      tally.kept++;
      posts.add(keyed.post, this.nextSeq++, keyed.position);
      pending.highs.push(keyed.high);
      pending.lows.push(keyed.low);
    };
    for await (const items of records) {
      for (let first = 0; first < items.length;) {
        const last = Math.min(
          items.length,
          first + BATCH_RECORDS - (tally.records % BATCH_RECORDS),
        );
        const keyed = readAll(items.slice(first, last));
        this.seqs.fetch(keyed);
        keyed.forEach(take);
        first = last;
        if (tally.records % BATCH_RECORDS !== 0) continue;
        yield this.batch(posts.take(), pending, side);
        pending = new Pending(reading);
      }
    }
    yield this.batch(posts.take(), pending, side);
    return tally;
  }

  private batch(posts: Rows, pending: Pending, side: SideRows): Batch {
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

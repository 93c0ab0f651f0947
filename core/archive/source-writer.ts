import type { Transaction } from '../case/transaction.ts';
import type { RowsHash } from '../custody/rows-hash.ts';
import { sealRows, startHash } from '../custody/seal.ts';
import { addLabels } from '../labels/store.ts';
import type { Rows } from './intake/batch.ts';
import type { Batch, LabelRows } from './intake/intake.ts';
import { type Source, storeSource } from './sources.ts';

/** The tables whose rows the log vouches for, each with the column that numbers them. */
const SEALED: Record<string, string> = {
  imported_posts: 'seq',
  terms: 'id',
  context_posts: 'source',
  limit_notices: 'source',
};

interface OpenSeal {
  hash: RowsHash;
  first: number;
  last: number;
}

function sizeOf(rows: Rows): number {
  return (Object.values(rows)[0] as Uint32Array).length;
}

/** Appends one source's batches at a time, and closes each source with its seals and labels. */
export class SourceWriter {
  private readonly seals = new Map<string, OpenSeal>();
  private readonly labels = new Map<string, LabelRows>();

  constructor(private readonly transaction: Transaction) {}

  async append({ tables, labels }: Batch): Promise<void> {
    for (const [table, rows] of Object.entries(tables)) {
      if (sizeOf(rows) === 0) continue;
      if (table in SEALED) await this.addToSeal(table, rows);
      await this.transaction.append(table, rows);
    }
    for (const more of labels) {
      const known = this.labels.get(more.task);
      if (!known) this.labels.set(more.task, more);
      known?.seqs.push(...more.seqs);
      known?.labels.push(...more.labels);
    }
  }

  async finish(source: Source): Promise<void> {
    await storeSource(this.transaction, source);
    await this.seal();
    await this.addLabels(source.name);
  }

  async seal(): Promise<void> {
    for (const [table, { hash, first, last }] of this.seals) {
      await sealRows(this.transaction, table, SEALED[table], first, last, hash);
    }
    this.seals.clear();
  }

  async addLabels(fileName: string): Promise<void> {
    for (const labels of this.labels.values()) {
      if (labels.seqs.length === 0) continue;
      await addLabels(this.transaction, { ...labels, how: 'import', note: fileName });
    }
    this.labels.clear();
  }

  private async addToSeal(table: string, rows: Rows): Promise<void> {
    const keys = rows[SEALED[table]] as Uint32Array;
    const { hash, first } = this.seals.get(table) ?? {
      hash: await startHash(this.transaction, table),
      first: keys[0],
    };
    hash.add(rows, keys.length);
    this.seals.set(table, { hash, first, last: keys[keys.length - 1] });
  }
}

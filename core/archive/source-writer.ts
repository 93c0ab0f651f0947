import type { Transaction } from '../case/transaction.ts';
import type { RowsHash } from '../custody/rows-hash.ts';
import { sealRows, startHash } from '../custody/seal.ts';
import type { Rows } from './intake/batch.ts';
import type { Batch, LabelRows } from './intake/intake.ts';
import { type Source, storeSource } from './sources.ts';

/** The tables whose rows the log vouches for, each with the column that numbers them. */
const SEALED: Record<string, string> = { imported_posts: 'seq', terms: 'id' };

interface OpenSeal {
  hash: RowsHash;
  first: number;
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
      if (table in SEALED) (await this.sealOf(table, rows)).hash.add(rows, sizeOf(rows));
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
    for (const [table, { hash, first }] of this.seals) {
      await sealRows(this.transaction, table, SEALED[table], first, first + hash.rows - 1, hash);
    }
    this.seals.clear();
  }

  async addLabels(fileName: string): Promise<void> {
    if (this.labels.size === 0) return;
    const { addLabels } = await import('../labels/store.ts');
    for (const labels of this.labels.values()) {
      if (labels.seqs.length === 0) continue;
      await addLabels(this.transaction, { ...labels, how: 'import', note: fileName });
    }
    this.labels.clear();
  }

  private async sealOf(table: string, rows: Rows): Promise<OpenSeal> {
    const seal = this.seals.get(table) ?? {
      hash: await startHash(this.transaction, table),
      first: (rows[SEALED[table]] as Uint32Array)[0],
    };
    this.seals.set(table, seal);
    return seal;
  }
}

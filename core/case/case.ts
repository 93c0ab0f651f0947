import { existsSync } from 'node:fs';
import { appendFile, mkdir, realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { DuckDBConnection, DuckDBInstance } from '@duckdb/node-api';
import pLimit, { type LimitFunction } from 'p-limit';
import { describeError, Refusal } from '../errors.ts';
import { surroundingSignal } from './cancelling.ts';
import { Crowding } from './crowding.ts';
import { checkFolder, DATABASE_FILE, emptyCache, openDatabase } from './database.ts';
import { recordingChanges } from './ledger.ts';
import { appendToLog, HEADS_FILE, type LogEntry, logHead } from './log.ts';
import { migrate } from './migrations.ts';
import { settleCopies } from './source-copies.ts';
import { interruptible, Reader, sql, type Sql } from './sql.ts';
import { Transaction } from './transaction.ts';

/** Two instances on one file lose rows, and the file lock does not guard against one's own. */
const openFolders = new Set<string>();

const changeNothing: (transaction: Transaction) => Promise<unknown> = () => Promise.resolve();

export function isCase(dir: string): boolean {
  return existsSync(join(dir, DATABASE_FILE));
}

/** The folder's name; for the `DIR/case` that a review makes, the name of DIR. */
export function caseName(dir: string): string {
  return basename(basename(dir) === 'case' ? dirname(dir) : dir);
}

/** An open case: a folder with one database and copies of its sources. Main thread only. */
export class Case extends Reader {
  override readonly isConcurrent = true;
  /** How many writes have been committed since it was opened, apart from those that only log. */
  changes = 0;
  private readonly committing = pLimit(1);
  private readonly queues = new Map<string, LimitFunction>();
  private readonly inUse = new Set<Promise<unknown>>();
  private readonly crowding = new Crowding();
  private head: LogEntry | undefined;
  private isClosed = false;
  private emptying: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly dir: string,
    private readonly database: DuckDBInstance,
  ) {
    super();
  }

  static async open(path: string, { create = false } = {}): Promise<Case> {
    checkFolder(resolve(path));
    if (create) await mkdir(path, { recursive: true });
    else if (!isCase(path)) throw new Refusal(`${path}: no case here. Import an archive first.`);
    const dir = await realpath(path);
    checkFolder(dir);
    if (openFolders.has(dir)) throw new Refusal(`${path}: this case is already open.`);
    openFolders.add(dir);
    let opened: Case | undefined;
    try {
      opened = new Case(dir, await openDatabase(dir));
      if (await opened.first(sql`FROM duckdb_tables() WHERE table_name = 'log'`)) {
        opened.head = await logHead(opened);
      } else {
        await appendFile(join(dir, HEADS_FILE), '');
      }
      await migrate(opened);
      await settleCopies(opened, dir);
      return opened;
    } catch (error) {
      await opened?.close();
      openFolders.delete(dir);
      throw error;
    }
  }

  get name(): string {
    return caseName(this.dir);
  }

  async connected<T>(
    work: (connection: DuckDBConnection) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    if (this.isClosed) throw new Refusal('The case has been closed.');
    const running = this.emptying.then(async () => {
      const connection = await this.database.connect();
      try {
        return await interruptible(connection, work, signal);
      } finally {
        connection.closeSync();
      }
    });
    this.inUse.add(running);
    try {
      return await running;
    } finally {
      this.inUse.delete(running);
    }
  }

  override all<Row>(statement: Sql, signal = surroundingSignal()): Promise<Row[]> {
    return this.crowding.run(() => super.all<Row>(statement, signal));
  }

  /** Makes room for a large computation, unless the database is busy. Queries wait meanwhile. */
  async emptyCache(): Promise<void> {
    if (this.inUse.size > 0) return;
    const emptied = this.connected(emptyCache);
    this.emptying = Promise.allSettled([emptied]);
    await emptied;
  }

  /**
   * The only way to change a case. The changes and their entry in the action log are committed
   * together, and are on disk when this resolves. Writes with the same `action` wait for each
   * other, so never nest them; others run side by side.
   */
  write<T>(
    action: string,
    details: Record<string, unknown>,
    work: (transaction: Transaction) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    const transact = async (connection: DuckDBConnection): Promise<T> => {
      const transaction = new Transaction(connection, { ...details }, signal);
      await connection.run('BEGIN');
      try {
        const result = await recordingChanges(transaction, action, () => work(transaction));
        await this.committing(async () => {
          const entry = await appendToLog(transaction, action, this.head);
          await connection.run('COMMIT');
          this.head = entry;
          if (work !== changeNothing) this.changes++;
          // The change is kept by now, so failing to note its head must not report it as lost.
          await appendFile(join(this.dir, HEADS_FILE), `${entry.id} ${entry.hash}\n`).catch(
            (error) => console.warn(describeError(error)),
          );
        });
        return result;
      } catch (error) {
        // Closing the connection rolls back.
        transaction.discard();
        throw error;
      }
    };
    return this.inTurn(`write ${action}`, () => this.connected(transact));
  }

  /** Logs an action that changes nothing, such as a search or an export. */
  async log(action: string, details: Record<string, unknown>): Promise<void> {
    await this.write(action, details, changeNothing);
  }

  /** Runs `work` once all earlier work with the same `name` has ended. */
  inTurn<T>(name: string, work: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(name) ?? pLimit(1);
    this.queues.set(name, queue);
    return queue(work);
  }

  async close(): Promise<void> {
    while (this.inUse.size > 0) await Promise.allSettled(this.inUse);
    this.isClosed = true;
    this.database.closeSync();
    openFolders.delete(this.dir);
  }
}

import type { DuckDBAppender, DuckDBConnection } from '@duckdb/node-api';
import { appendColumns, type Column } from './write-columns.ts';
import { bind, interruptible, Reader, type Sql } from './sql.ts';

/** Changes that are kept together or not at all. Use it from one async flow at a time. */
export class Transaction extends Reader {
  private readonly appenders = new Map<string, DuckDBAppender>();
  private readonly columnNames = new Map<string, string[]>();

  constructor(
    private readonly connection: DuckDBConnection,
    /** Goes into the action log. Add outcomes, such as counts, as they become known. */
    readonly details: Record<string, unknown>,
    private readonly signal?: AbortSignal,
  ) {
    super();
  }

  connected<T>(work: (connection: DuckDBConnection) => Promise<T>): Promise<T> {
    this.flush();
    return interruptible(this.connection, work, this.signal);
  }

  async run(statement: Sql): Promise<void> {
    await this.connected((connection) => connection.run(...bind(statement)));
  }

  /** Adds many rows at once, given every column of the table by name. */
  async append(table: string, columns: Record<string, Column>): Promise<void> {
    let appender = this.appenders.get(table);
    if (!appender) {
      appender = await this.connection.createAppender(table);
      this.appenders.set(table, appender);
    }
    await appendColumns(appender, await this.inTableOrder(table, columns), this.signal);
  }

  /** Hands appended rows to the database. */
  flush(): void {
    for (const appender of this.appenders.values()) appender.closeSync();
    this.appenders.clear();
  }

  /** Drops appended rows, which an appender would otherwise write when it is collected. */
  discard(): void {
    for (const appender of this.appenders.values()) appender.clear();
    this.appenders.clear();
  }

  private async inTableOrder(table: string, columns: Record<string, Column>): Promise<Column[]> {
    let names = this.columnNames.get(table);
    if (!names) {
      names = (await this.connection.run(`FROM ${table} LIMIT 0`)).columnNames();
      this.columnNames.set(table, names);
    }
    return names.map((name) => {
      if (!(name in columns)) throw new Error(`No values for ${table}.${name}`);
      return columns[name];
    });
  }
}

import {
  BOOLEAN,
  DOUBLE,
  type DuckDBConnection,
  type DuckDBType,
  type DuckDBValue,
  INTEGER,
  LIST,
  listValue,
  SQLNULL,
  VARCHAR,
} from '@duckdb/node-api';
import type { Sql } from 'sql-template-tag';
import { surroundingSignal } from './cancelling.ts';

export { default as sql, empty, join, raw, type Sql } from 'sql-template-tag';

type Binding = [text: string, values?: DuckDBValue[], types?: DuckDBType[]];

function typeOf(value: unknown): DuckDBType {
  if (Array.isArray(value)) return LIST(typeof value[0] === 'string' ? VARCHAR : DOUBLE);
  if (typeof value === 'string') return VARCHAR;
  if (typeof value === 'boolean') return BOOLEAN;
  if (typeof value !== 'number') return SQLNULL;
  // Left to itself the driver would wrap a time in milliseconds into 32 bits.
  return value === (value | 0) ? INTEGER : DOUBLE;
}

/**
 * A statement as the driver takes it. Values (strings, numbers, booleans, null, and lists of strings
 * or numbers) are always bound, never written into the text.
 */
export function bind({ text, values }: Sql): Binding {
  if (values.length === 0) return [text];
  const bound = values.map((value) =>
    Array.isArray(value) ? listValue(value as DuckDBValue[]) : ((value ?? null) as DuckDBValue),
  );
  return [text, bound, values.map(typeOf)];
}

/** What both a case and a transaction can do. */
export abstract class Reader {
  /** Whether it can run several queries at once. */
  readonly isConcurrent: boolean = false;

  /** Lends a connection. Aborting `signal` interrupts its query. */
  abstract connected<T>(
    work: (connection: DuckDBConnection) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T>;

  /** Rows as plain objects. Counts and other 64-bit columns come as numbers. */
  all<Row>(statement: Sql, signal = surroundingSignal()): Promise<Row[]> {
    return this.connected(async (connection) => {
      const result = await connection.runAndReadAll(...bind(statement));
      return result.getRowObjectsJS().map(withoutBigInts) as Row[];
    }, signal);
  }

  async first<Row>(statement: Sql, signal?: AbortSignal): Promise<Row | undefined> {
    return (await this.all<Row>(statement, signal))[0];
  }

  /** The single value of an aggregate. */
  async value<Value>(statement: Sql, signal?: AbortSignal): Promise<Value> {
    const [row] = await this.all<Record<string, Value>>(statement, signal);
    return Object.values(row)[0];
  }
}

function withoutBigInts(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  if (Array.isArray(value)) return value.map(withoutBigInts);
  if (value && Object.getPrototypeOf(value) === Object.prototype) {
    const record = value as Record<string, unknown>;
    for (const key in record) record[key] = withoutBigInts(record[key]);
  }
  return value;
}

const INTERRUPT_EVERY_MS = 20;

/** Runs `work`, interrupting the connection's query if `signal` aborts meanwhile. */
export async function interruptible<T>(
  connection: DuckDBConnection,
  work: (connection: DuckDBConnection) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted();
  let repeating: NodeJS.Timeout | undefined;
  const interrupt = (): void => {
    connection.interrupt();
    // DuckDB forgets an interruption when a statement starts, so one between two would be lost.
    repeating = setInterval(() => connection.interrupt(), INTERRUPT_EVERY_MS);
  };
  signal?.addEventListener('abort', interrupt);
  try {
    const result = await work(connection);
    // An interrupted stream just ends, and must not pass for a whole result.
    signal?.throwIfAborted();
    return result;
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    clearInterval(repeating);
    signal?.removeEventListener('abort', interrupt);
  }
}

import type { LogEntry } from '../case/log.ts';
import { type Reader, sql } from '../case/sql.ts';

export interface LogFilter {
  /** Words that the action or its details must hold. */
  text?: string;
  limit?: number;
  offset?: number;
}

/** Entries of the action log, newest first, and how many match in all. */
export async function readLog(
  reader: Reader,
  { text = '', limit, offset = 0 }: LogFilter,
): Promise<{ total: number; entries: LogEntry[] }> {
  const matching = sql`FROM log WHERE contains(lower(action || ' ' || details), lower(${text}))`;
  const total = await reader.value<number>(sql`SELECT count(*) ${matching}`);
  const entries = await reader.all<LogEntry>(
    sql`${matching} ORDER BY id DESC LIMIT ${limit ?? total} OFFSET ${offset}`,
  );
  return { total, entries };
}

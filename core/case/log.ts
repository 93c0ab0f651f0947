import { createHash } from 'node:crypto';
import { userInfo } from 'node:os';
import { version } from '../installation.ts';
import { type Reader, sql } from './sql.ts';
import type { Transaction } from './transaction.ts';

/** One action. Each entry's hash covers the one before, so none can change unnoticed. */
export interface LogEntry {
  id: number;
  time: string;
  who: string;
  /** The version of Afterword that acted. */
  version: string;
  action: string;
  /** The parameters and outcome, as JSON. */
  details: string;
  hash: string;
}

/** Each entry's id and hash, kept outside the database so that a log cut short is noticed. */
export const HEADS_FILE = 'log-heads.txt';

/** The name under which actions and labels are recorded. */
export function analystName(): string {
  try {
    return process.env.AFTERWORD_ANALYST || userInfo().username;
  } catch {
    // The system knows some accounts, as in a container, only by their number.
    return `user ${process.getuid?.()}`;
  }
}

export function hashEntry(previousHash: string, entry: Omit<LogEntry, 'hash'>): string {
  const { id, time, who, version, action, details } = entry;
  const content = JSON.stringify([previousHash, id, time, who, version, action, details]);
  return createHash('sha256').update(content).digest('hex');
}

export function logHead(reader: Reader): Promise<LogEntry | undefined> {
  return reader.first<LogEntry>(sql`FROM log ORDER BY id DESC LIMIT 1`);
}

export async function appendToLog(
  transaction: Transaction,
  action: string,
  head: LogEntry | undefined,
): Promise<LogEntry> {
  const entry = {
    id: (head?.id ?? 0) + 1,
    time: new Date().toISOString(),
    who: analystName(),
    version,
    action,
    details: JSON.stringify(transaction.details),
  };
  const hash = hashEntry(head?.hash ?? '', entry);
  await transaction.run(sql`
    INSERT INTO log VALUES
      (${entry.id}, ${entry.time}, ${entry.who}, ${version}, ${action}, ${entry.details}, ${hash})`);
  return { ...entry, hash };
}

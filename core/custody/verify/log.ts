import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hashEntry, HEADS_FILE, type LogEntry } from '../../case/log.ts';
import type { Problem } from './problem.ts';

function problem(message: string): Problem {
  return { part: 'log', message };
}

function entriesFrom(first: number, last: number): string {
  return first === last ? `Log entry ${first} is` : `Log entries ${first} to ${last} are`;
}

/** Each entry must follow the one before, and have the hash that its content gives. */
export function checkChain(entries: LogEntry[]): Problem[] {
  return entries.flatMap((entry, index) => {
    const previous = entries[index - 1] as LogEntry | undefined;
    const expectedId = (previous?.id ?? 0) + 1;
    if (entry.id > expectedId)
      return [problem(`${entriesFrom(expectedId, entry.id - 1)} missing.`)];
    if (hashEntry(previous?.hash ?? '', entry) === entry.hash) return [];
    return [problem(`Log entry ${entry.id} (${entry.action}) does not match its hash.`)];
  });
}

/** The lines of the file in which each entry's hash was noted as it was made. */
export async function readHeads(dir: string): Promise<string[] | undefined> {
  const path = join(dir, HEADS_FILE);
  // What follows the last line break is empty, or was cut short by a crash.
  return existsSync(path) ? (await readFile(path, 'utf8')).split('\n').slice(0, -1) : undefined;
}

/** A chain with its end cut off is still a chain. The hashes noted outside the database show it. */
export function checkHeads(entries: LogEntry[], heads: string[] | undefined): Problem[] {
  if (!heads) return [problem(`${HEADS_FILE}, which guards the end of the log, is missing.`)];
  const logged = new Set(entries.map(({ id, hash }) => `${id} ${hash}`));
  const lost = heads.filter((line) => !logged.has(line.trim())).map((line) => parseInt(line));
  if (lost.length === 0) return [];
  const lastId = entries.at(-1)?.id ?? 0;
  const [first, last] = [lost[0], lost[lost.length - 1]];
  if (Number.isNaN(first + last)) return [problem(`${HEADS_FILE} has been changed.`)];
  const fate = first > lastId ? 'missing from the end of the log' : `not as noted in ${HEADS_FILE}`;
  return [problem(`${entriesFrom(first, last)} ${fate}.`)];
}

/** `printed` is a head hash from a report, or the start of one. */
export function checkPrintedHead(entries: LogEntry[], printed: string | undefined): Problem[] {
  if (printed === undefined || entries.some(({ hash }) => hash.startsWith(printed))) return [];
  return [
    problem(`No log entry has the hash ${printed}: the log was rewritten, or is another case’s.`),
  ];
}

import type { Case } from './case.ts';
import { type Reader, sql } from './sql.ts';

export async function readSetting<Value>(reader: Reader, name: string): Promise<Value | undefined> {
  const row = await reader.first<{ value: string }>(
    sql`SELECT value FROM settings WHERE name = ${name}`,
  );
  return row && (JSON.parse(row.value) as Value);
}

export function writeSetting(theCase: Case, name: string, value: unknown): Promise<void> {
  return theCase.write('setting', { name, value }, (transaction) =>
    transaction.run(
      sql`INSERT OR REPLACE INTO settings VALUES (${name}, ${JSON.stringify(value)})`,
    ),
  );
}

/** The IANA zone in which the case's times are shown. Times are stored in UTC. */
export async function displayZone(reader: Reader): Promise<string> {
  return (await readSetting<string>(reader, 'zone')) ?? 'UTC';
}

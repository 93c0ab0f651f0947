import type { Case } from '../../case/case.ts';
import { raw, sql, type Sql } from '../../case/sql.ts';
import { Shelf } from './shelf.ts';

const MOST_TABLES_KEPT = 6;

/** Fills the table that it is given the name of. */
export type Build = (table: Sql, signal: AbortSignal) => Promise<unknown>;

const shelves = new WeakMap<Case, Shelf<Sql>>();
let tablesMade = 0;

/** A name for a table that is held in memory, outside the case. */
export async function newTable(theCase: Case): Promise<Sql> {
  await theCase.inTurn('attach', () =>
    theCase.all(sql`ATTACH IF NOT EXISTS ':memory:' AS browsing`),
  );
  return raw(`browsing.rows_${++tablesMade}`);
}

export async function dropTable(theCase: Case, table: Sql): Promise<void> {
  await theCase.all(sql`DROP TABLE IF EXISTS ${table}`);
}

/** Lends `read` an in-memory table, which is built only if it is not on the case's shelf. */
export function withKept<Result>(
  theCase: Case,
  { name, build }: { name: string; build: Build },
  read: (table: Sql) => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  const drop = (table: Sql): Promise<void> => dropTable(theCase, table);
  const shelf = shelves.get(theCase) ?? new Shelf(theCase, MOST_TABLES_KEPT, drop);
  shelves.set(theCase, shelf);
  const buildTable = async (stop: AbortSignal): Promise<Sql> => {
    const table = await newTable(theCase);
    try {
      await build(table, stop);
    } catch (error) {
      await drop(table);
      throw error;
    }
    return table;
  };
  return shelf.lend({ name, build: buildTable }, read, signal);
}

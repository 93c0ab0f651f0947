import type { Case } from '../../case/case.ts';
import { raw, sql, type Sql } from '../../case/sql.ts';

/** Tables that no request is reading are dropped, oldest first, beyond this many. */
const MOST_KEPT = 6;

/** Fills the table that it is given the name of. */
export type Build = (table: Sql, signal: AbortSignal) => Promise<unknown>;

interface Kept {
  table: Sql;
  ready: Promise<unknown>;
  isReady: boolean;
  readers: number;
  stop: AbortController;
}

const keptByCase = new WeakMap<Case, Map<string, Kept>>();
let tablesMade = 0;

/** Changes with every action that could change what a query matches. */
function stampOf(theCase: Case): Promise<number> {
  return theCase.value(sql`SELECT max(id) FROM log WHERE action NOT IN ('search', 'export')`);
}

function start(theCase: Case, build: Build): Kept {
  const table = raw(`browsing.rows_${++tablesMade}`);
  const stop = new AbortController();
  const ready = theCase
    .inTurn('attach', () => theCase.all(sql`ATTACH IF NOT EXISTS ':memory:' AS browsing`))
    .then(() => build(table, stop.signal))
    .then(() => (kept.isReady = true));
  const kept: Kept = { table, ready, isReady: false, readers: 0, stop };
  return kept;
}

function untilReady({ ready }: Kept, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(signal.reason as Error);
    signal.addEventListener('abort', giveUp);
    void ready.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
  });
}

/** Stops builds that nobody waits for any more, and drops the tables used longest ago. */
async function tidy(theCase: Case, all: Map<string, Kept>): Promise<void> {
  const dropped: Kept[] = [];
  for (const [key, kept] of all) {
    if (kept.readers > 0 || (kept.isReady && all.size <= MOST_KEPT)) continue;
    all.delete(key);
    kept.stop.abort();
    dropped.push(kept);
  }
  await Promise.allSettled(dropped.map(({ ready }) => ready));
  for (const { table } of dropped) await theCase.all(sql`DROP TABLE IF EXISTS ${table}`);
}

/**
 * Lends `read` an in-memory table, which is built only if none is kept under `name` for the case as
 * it now is. So a query scans the posts once, however often it is then paged, brushed or counted.
 */
export async function withKept<Result>(
  theCase: Case,
  { name, build }: { name: string; build: Build },
  read: (table: Sql) => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  const key = `${await stampOf(theCase)} ${name}`;
  signal.throwIfAborted();
  const all = keptByCase.get(theCase) ?? new Map<string, Kept>();
  keptByCase.set(theCase, all);
  const kept = all.get(key) ?? start(theCase, build);
  // A map keeps its order of insertion, so the most recently used comes last.
  all.delete(key);
  all.set(key, kept);
  kept.readers++;
  try {
    await untilReady(kept, signal);
    return await read(kept.table);
  } finally {
    kept.readers--;
    await tidy(theCase, all);
  }
}

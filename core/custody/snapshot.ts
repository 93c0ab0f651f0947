import type { Case } from '../case/case.ts';
import { Transaction } from '../case/transaction.ts';

/** Reads the case as it is at one moment, whatever is written to it meanwhile. Nothing is committed. */
export function inSnapshot<Result>(
  theCase: Case,
  work: (snapshot: Transaction) => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  return theCase.connected(async (connection) => {
    await connection.run('BEGIN');
    return work(new Transaction(connection, {}, signal));
  });
}

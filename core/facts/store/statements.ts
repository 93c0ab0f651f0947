import type { Case } from '../../case/case.ts';
import { lastRun, revisionOf, saveResult } from '../../case/results.ts';
import { type Reader, sql } from '../../case/sql.ts';
import type { Transaction } from '../../case/transaction.ts';
import type { Job } from '../../jobs/job.ts';
import { runTask } from '../../jobs/pool.ts';
import { lastSeq, readInBatches } from '../../places/text-batches.ts';
import { caseAttributes, editedAttributes } from '../schema.ts';
import type { PostStatement } from '../tasks.ts';
import { findCandidates } from './candidates.ts';

export const STATEMENTS = 'statements';

function keep(transaction: Transaction, statements: PostStatement[]): Promise<void> {
  return transaction.append('post_statements', {
    seq: Uint32Array.from(statements, ({ item }) => item),
    kind: statements.map(({ kind }) => kind),
    subject: statements.map(({ subject }) => subject),
    predicate: statements.map(({ predicate }) => predicate),
    object: statements.map(({ object }) => object),
    gist: statements.map(({ gist }) => gist),
  });
}

/** Parses the most repeated wordings, and gives each copy the statements of its first. */
export function parseStatements(theCase: Case, job: Job): Promise<void> {
  const work = async (transaction: Transaction): Promise<void> => {
    job.progress('Reading statements');
    const revision = await revisionOf(transaction);
    const options = await editedAttributes(transaction);
    await transaction.run(sql`DELETE FROM post_statements`);
    await findCandidates(transaction, await caseAttributes(transaction));
    await readInBatches(
      transaction,
      sql`SELECT seq AS item, '' AS note, text FROM posts JOIN candidates USING (seq) WHERE parsed`,
      await lastSeq(transaction),
      (packed) => runTask('facts', 'readStatements', packed, job),
      (statements, share) => {
        job.progress('Reading statements', share);
        return keep(transaction, statements);
      },
    );
    await transaction.run(sql`
      INSERT INTO post_statements
      SELECT said.* REPLACE (copy.seq AS seq)
      FROM post_statements said JOIN posts USING (seq)
        JOIN posts copy ON copy.copy_key = posts.copy_key AND copy.seq <> posts.seq`);
    const statements = await transaction.value<number>(sql`SELECT count(*) FROM post_statements`);
    transaction.details.statements = statements;
    const value = { statements };
    await saveResult(transaction, { kind: STATEMENTS, name: '', options, value, revision });
  };
  return theCase.write(STATEMENTS, {}, work, job.signal);
}

async function areFresh(reader: Reader): Promise<boolean> {
  const result = await lastRun(reader, STATEMENTS);
  return (
    result?.revision === (await revisionOf(reader)) &&
    JSON.stringify(result.options) === JSON.stringify(await editedAttributes(reader))
  );
}

/** A full parse is slow and no figure rests on it, so it waits until statements are asked for. */
export function ensureStatements(theCase: Case, job: Job): Promise<void> {
  return theCase.inTurn(STATEMENTS, async () => {
    if (!(await areFresh(theCase))) await parseStatements(theCase, job);
  });
}

/** Once asked for, they are kept up to date: a pinned search or a topic may use them. */
export async function renewStatements(theCase: Case, job: Job): Promise<void> {
  if (await theCase.first(sql`FROM post_statements LIMIT 1`)) await ensureStatements(theCase, job);
}

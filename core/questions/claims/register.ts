import { z } from 'zod';
import type { Case } from '../../case/case.ts';
import { analystName } from '../../case/log.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal, WrongUsage } from '../../errors.ts';
import { type Verdict, VERDICTS } from '../../present/questions/claims.ts';
import { postsBySeq } from '../../search/posts.ts';
import { selectionSql } from '../../search/selection.ts';

/** A rumour or assertion that the analyst follows. */
export interface Claim {
  id: number;
  title: string;
  query: string;
  /** Only ever set by the analyst. */
  verdict: Verdict | null;
  note: string;
  /** The `seq` of the post that the analyst names as the first correction. */
  correction: number | null;
  who: string | null;
  ruled: string | null;
}

export const claimChanges = z
  .object({
    title: z.string(),
    query: z.string(),
    verdict: z.enum(VERDICTS).nullable(),
    note: z.string(),
    correction: z.int().nonnegative().nullable(),
  })
  .partial();

export function listClaims(reader: Reader): Promise<Claim[]> {
  return reader.all<Claim>(sql`FROM claims ORDER BY id`);
}

export async function claimNumbered(reader: Reader, id: number): Promise<Claim> {
  const claim = await reader.first<Claim>(sql`FROM claims WHERE id = ${id}`);
  if (!claim) throw new Refusal(`There is no claim ${id} in the register.`);
  return claim;
}

async function check(
  reader: Reader,
  { title, query }: Pick<Claim, 'title' | 'query'>,
): Promise<void> {
  if (title.trim() === '') throw new WrongUsage('Say in a few words what is claimed.');
  if (query.trim() === '') throw new WrongUsage('A claim needs a query that finds its posts.');
  if (/\bdisputing:/i.test(query)) throw new WrongUsage('A claim’s query cannot use disputing:.');
  await selectionSql(reader, { query });
}

export async function addClaim(theCase: Case, title: string, query: string): Promise<number> {
  await check(theCase, { title, query });
  return theCase.write('claim', { title, query }, async (transaction) => {
    const id = await transaction.value<number>(sql`
      INSERT INTO claims (id, title, query, note)
      VALUES (nextval('claim_ids'), ${title.trim()}, ${query.trim()}, '') RETURNING id`);
    transaction.details.id = id;
    return id;
  });
}

export function changeClaim(
  theCase: Case,
  id: number,
  changes: z.output<typeof claimChanges>,
): Promise<void> {
  return theCase.write('claim', { id, ...changes }, async (transaction) => {
    const old = await claimNumbered(transaction, id);
    const { title = old.title, query = old.query, note = old.note } = changes;
    const { verdict = old.verdict, correction = old.correction } = changes;
    if (title !== old.title || query !== old.query) await check(transaction, { title, query });
    if (typeof changes.correction === 'number') {
      const found = await postsBySeq(transaction, [changes.correction]);
      if (found.length === 0) throw new Refusal('That post is not in the case.');
    }
    const { who, ruled } =
      verdict === old.verdict ? old : { who: analystName(), ruled: new Date().toISOString() };
    await transaction.run(sql`
      UPDATE claims SET title = ${title.trim()}, query = ${query.trim()}, verdict = ${verdict},
        note = ${note.trim()}, correction = ${correction}, who = ${who}, ruled = ${ruled}
      WHERE id = ${id}`);
  });
}

export function removeClaim(theCase: Case, id: number): Promise<void> {
  return theCase.write('claim', {}, async (transaction) => {
    transaction.details.removed = await claimNumbered(transaction, id);
    await transaction.run(sql`DELETE FROM claims WHERE id = ${id}`);
  });
}

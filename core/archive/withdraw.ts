import type { Case } from '../case/case.ts';
import { loadTerms } from '../case/corpus.ts';
import { readColumns } from '../case/read-columns.ts';
import { raw, type Reader, sql, type Sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { fileDigest } from '../custody/digest.ts';
import { sealRows } from '../custody/seal.ts';
import { unsealRows } from '../custody/standing-seals.ts';
import { Refusal } from '../errors.ts';
import type { Job } from '../jobs/job.ts';
import { streamTask } from '../jobs/pool.ts';
import { rememberWork } from './carry-over.ts';
import { naming } from './files/naming.ts';
import { changingSources } from './import.ts';
import type { RereadRequest } from './intake/reread.ts';
import { SourceWriter } from './source-writer.ts';
import {
  companionsAmong,
  copyPath,
  listSources,
  type Source,
  sourceNamed,
  updateSource,
} from './sources.ts';
import { withTokens } from './with-tokens.ts';

export interface Withdrawal {
  /** Posts that leave the case. */
  removed: number;
  /** Posts that another source also holds. They keep their labels and notes. */
  staying: number;
}

/** For each post of the source that another also holds, the first record that holds it. */
function heirsOf(source: number): Sql {
  return sql`
    SELECT seq, min(source) AS source, first(position ORDER BY source, position) AS position
    FROM repeats
    WHERE source != ${source} AND seq IN (SELECT seq FROM imported_posts WHERE source = ${source})
    GROUP BY seq`;
}

/** What withdrawing a source would do. */
export async function weighWithdrawal(reader: Reader, source: Source): Promise<Withdrawal> {
  const staying = await reader.value<number>(sql`SELECT count(*) FROM (${heirsOf(source.id)})`);
  return { removed: source.kept - staying, staying };
}

/** The withdrawn source may have been misread, so a staying post is read again from its heir. */
async function readFromHeirs(theCase: Case, transaction: Transaction, job: Job): Promise<void> {
  const sources = await listSources(transaction);
  const writer = new SourceWriter(transaction);
  for (const source of sources) {
    const wanted = await readColumns<RereadRequest['wanted']>(
      transaction,
      sql`SELECT position, seq FROM heirs WHERE source = ${source.id} ORDER BY position`,
    );
    const count = wanted.seq.length;
    if (count === 0) continue;
    const path = copyPath(theCase, source);
    const companions = companionsAmong(theCase, sources);
    const request = { source, path, companions, wanted };
    await naming(`The case's copy of ${source.name}`, async () => {
      if ((await fileDigest(path)) !== source.sha256) throw new Refusal('it has changed');
      const steps = streamTask('archive', 'rereadPosts', request, job);
      for await (const { batch } of withTokens(steps, await loadTerms(transaction), job)) {
        const { imported_posts: posts, terms } = batch.tables;
        await writer.append({ tables: { reordered_posts: posts, terms }, labels: [] });
      }
    });
    const counts = sql`kept = kept + ${count}, duplicates = duplicates - ${count}`;
    await updateSource(transaction, source.id, counts);
  }
  await writer.seal();
}

async function removePosts(
  theCase: Case,
  transaction: Transaction,
  id: number,
  job: Job,
): Promise<void> {
  await transaction.run(sql`CREATE TABLE heirs AS ${heirsOf(id)}`);
  // Posts are stored in the order of `seq`, so those after the first that stays are moved too.
  const follows = sql`seq >= (SELECT min(seq) FROM heirs)`;
  await transaction.run(sql`
    CREATE TABLE reordered_posts AS FROM imported_posts WHERE source != ${id} AND ${follows}`);
  await readFromHeirs(theCase, transaction, job);
  job.progress('Removing posts');
  await transaction.run(sql`DELETE FROM imported_posts WHERE source = ${id} OR ${follows}`);
  await transaction.run(sql`INSERT INTO imported_posts FROM reordered_posts ORDER BY seq`);
  await transaction.run(sql`
    DELETE FROM repeats USING heirs
    WHERE repeats.source = heirs.source AND repeats.position = heirs.position`);
  await transaction.run(
    sql`DELETE FROM post_keys WHERE seq NOT IN (SELECT seq FROM imported_posts)`,
  );
  await transaction.run(sql`DELETE FROM repeats WHERE source = ${id}`);
  for (const table of ['context_posts', 'limit_notices']) {
    await unsealRows(transaction, table, 'source', id);
    await transaction.run(sql`DELETE FROM ${raw(table)} WHERE source = ${id}`);
  }
  await transaction.run(sql`DROP TABLE heirs; DROP TABLE reordered_posts`);
}

/** Takes a source's posts out of the case. Its entry and its copy stay, marked as withdrawn. */
export function withdrawSource(
  theCase: Case,
  wanted: string | number,
  reason: string,
  job: Job,
): Promise<Withdrawal & { source: number; name: string }> {
  return changingSources(theCase, async () => {
    const source = await sourceNamed(theCase, wanted);
    const { id, name, sha256 } = source;
    if (source.withdrawn) throw new Refusal(`Source ${id}, ${name}, has been withdrawn already.`);
    const outcome = { source: id, name, ...(await weighWithdrawal(theCase, source)) };
    const withdraw = async (transaction: Transaction): Promise<typeof outcome> => {
      const sealed = await transaction.all<{ first: number; last: number }>(sql`
        SELECT first_seq AS first, first_seq + brought - 1 AS last FROM imported_sources
        WHERE EXISTS (FROM imported_posts WHERE source = ${id}
          AND seq >= first_seq AND seq < first_seq + brought)`);
      for (const { first, last } of sealed) {
        await unsealRows(transaction, 'imported_posts', 'seq', first, last);
      }
      await rememberWork(transaction, id);
      await removePosts(theCase, transaction, id, job);
      await updateSource(transaction, id, sql`withdrawn = ${new Date().toISOString()}`);
      for (const { first, last } of sealed) {
        await sealRows(transaction, 'imported_posts', 'seq', first, last);
      }
      return outcome;
    };
    return theCase.write('withdraw', { ...outcome, sha256, reason }, withdraw, job.signal);
  });
}

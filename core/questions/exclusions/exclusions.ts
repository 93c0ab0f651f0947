import type { Case } from '../../case/case.ts';
import { analystName } from '../../case/log.ts';
import { type Reader, sql, type Sql } from '../../case/sql.ts';
import type { Transaction } from '../../case/transaction.ts';
import { Refusal, WrongUsage } from '../../errors.ts';
import type { Selection } from '../../present/selection.ts';
import { selectionSql } from '../../search/selection.ts';
import { restsOnAnalysis } from '../rests-on-analysis.ts';

/** A standing decision to leave a selection out of the whole case. */
export interface Exclusion {
  id: number;
  selection: Selection;
  reason: string;
  who: string;
  created: string;
  /** The posts that it keeps out, apart from those that an earlier exclusion covers. */
  posts: number;
  /** It rests on labels, predictions or the like, so it covers only the posts that it first matched. */
  isFixed: boolean;
}

type Row = Omit<Exclusion, 'selection'> & {
  query: string;
  since: number | null;
  until: number | null;
};

/** Excluded posts whose source has not been withdrawn since. */
const KEPT_OUT = sql`(FROM excluded_posts SEMI JOIN imported_posts USING (seq))`;

export function countExcluded(reader: Reader): Promise<number> {
  return reader.value<number>(sql`SELECT count(*) FROM ${KEPT_OUT}`);
}

/** The exclusions in force, oldest first. */
export async function listExclusions(reader: Reader): Promise<Exclusion[]> {
  // Counting takes a pass over the posts, even with nothing to count.
  if (!(await reader.first(sql`FROM exclusions WHERE undone IS NULL LIMIT 1`))) return [];
  const rows = await reader.all<Row>(sql`
    SELECT id, query, since, until, reason, who, created, fixed AS isFixed,
      (SELECT count(*) FROM ${KEPT_OUT} WHERE exclusion = exclusions.id) AS posts
    FROM exclusions WHERE undone IS NULL ORDER BY id`);
  return rows.map(({ query, since, until, ...rest }) => ({
    ...rest,
    selection: { query, from: since ?? undefined, to: until ?? undefined },
  }));
}

async function keepOut(
  transaction: Transaction,
  { id, selection }: Pick<Exclusion, 'id' | 'selection'>,
  among: Sql,
): Promise<number> {
  const matches = await selectionSql(transaction, selection);
  return transaction.value<number>(
    sql`INSERT INTO excluded_posts SELECT ${id}, seq FROM posts WHERE ${among} AND ${matches}`,
  );
}

/** Applies standing exclusions to posts that have just come into play. */
async function keepOutAgain(
  transaction: Transaction,
  exclusions: Exclusion[],
  among: Sql,
): Promise<number> {
  let posts = 0;
  for (const exclusion of exclusions.filter(({ isFixed }) => !isFixed)) {
    try {
      posts += await keepOut(transaction, exclusion, among);
    } catch (error) {
      // The query names a source that has been withdrawn, so no further post matches it.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return posts;
}

/** For an import to call before it commits. Returns how many of its posts are excluded. */
export async function excludeImported(transaction: Transaction, firstSeq: number): Promise<number> {
  return keepOutAgain(transaction, await listExclusions(transaction), sql`seq >= ${firstSeq}`);
}

/** An import would miss an exclusion that was made while it ran, so the two take turns. */
function changeExclusions<Result>(
  theCase: Case,
  action: string,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  return theCase.inTurn('sources', () => theCase.write(action, {}, work));
}

/** Leaves a selection out of every analysis. Excluding it a second time changes nothing. */
export async function exclude(theCase: Case, chosen: Selection, reason = ''): Promise<Exclusion> {
  const selection = { query: chosen.query.trim(), from: chosen.from, to: chosen.to };
  const { query, from, to } = selection;
  if (query === '' && from === undefined && to === undefined) {
    throw new WrongUsage('An empty query would exclude every post. Say which to leave out.');
  }
  // A bad query is refused before it takes a number.
  await selectionSql(theCase, selection);
  // A new post has no label or prediction yet, so `-label:relevant` would wrongly take every one.
  const isFixed = await restsOnAnalysis(query);
  return changeExclusions(theCase, 'exclude', async (transaction) => {
    const standing = await transaction.first<{ id: number }>(sql`
      SELECT id FROM exclusions WHERE undone IS NULL AND query = ${query}
        AND since IS NOT DISTINCT FROM ${from} AND until IS NOT DISTINCT FROM ${to}`);
    const id =
      standing?.id ?? (await transaction.value<number>(sql`SELECT nextval('exclusion_ids')`));
    if (!standing) {
      await transaction.run(sql`
        INSERT INTO exclusions VALUES (${id}, ${query}, ${from}, ${to}, ${isFixed}, ${reason.trim()},
          ${analystName()}, ${new Date().toISOString()}, NULL)`);
    } else if (reason.trim()) {
      await transaction.run(sql`UPDATE exclusions SET reason = ${reason.trim()} WHERE id = ${id}`);
    }
    const posts = await keepOut(transaction, { id, selection }, sql`true`);
    Object.assign(transaction.details, { id, ...selection, reason, posts });
    return (await listExclusions(transaction)).find((made) => made.id === id) as Exclusion;
  });
}

/** Brings an exclusion's posts back, but for those that a later one covers. Returns how many. */
export function undoExclusion(theCase: Case, id: number): Promise<number> {
  return changeExclusions(theCase, 'undo exclusion', async (transaction) => {
    const standing = await listExclusions(transaction);
    const undone = standing.find((exclusion) => exclusion.id === id);
    if (!undone) throw new Refusal(`There is no exclusion ${id} in force.`);
    await transaction.run(
      sql`CREATE TEMP TABLE freed AS SELECT seq FROM excluded_posts WHERE exclusion = ${id}`,
    );
    await transaction.run(sql`DELETE FROM excluded_posts WHERE exclusion = ${id}`);
    await transaction.run(
      sql`UPDATE exclusions SET undone = ${new Date().toISOString()} WHERE id = ${id}`,
    );
    const later = standing.filter((exclusion) => exclusion.id > id);
    const posts = undone.posts - (await keepOutAgain(transaction, later, sql`seq IN (FROM freed)`));
    Object.assign(transaction.details, { id, ...undone.selection, posts });
    return posts;
  });
}

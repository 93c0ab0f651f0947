import type { Case } from '../../case/case.ts';
import { sql, type Sql } from '../../case/sql.ts';
import type { Selection } from '../../present/selection.ts';
import { indexOf } from '../index/keeper.ts';
import { selectionSql } from '../selection.ts';
import { type Build, withKept } from './kept.ts';

const COLUMNS = sql`seq, time, date_only, retweet, copy_key`;

/** Lends `read` a subquery with the narrow columns of the posts in a selection. */
export async function withMatches<Result>(
  theCase: Case,
  { query, from, to }: Selection,
  read: (matches: Sql) => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  const inRange = await selectionSql(theCase, { query: '', from, to });
  const readRange = (table: Sql): Promise<Result> =>
    read(sql`(SELECT ${COLUMNS} FROM ${table} WHERE ${inRange})`);
  if (query.trim() === '') return readRange(sql`posts`);
  const build: Build = async (table, stop) => {
    const where = await selectionSql(theCase, { query });
    await theCase.all(
      sql`CREATE TABLE ${table} AS SELECT ${COLUMNS} FROM posts WHERE ${where}`,
      stop,
    );
  };
  return withKept(theCase, { name: `matches ${query}`, build }, readRange, signal);
}

export async function countMatches(
  theCase: Case,
  selection: Selection,
  signal: AbortSignal,
): Promise<number> {
  const index = await indexOf(theCase);
  if (index) return (await index.select(selection, signal)).size();
  const count = (matches: Sql): Promise<number> =>
    theCase.value(sql`SELECT count(*) FROM ${matches}`, signal);
  return withMatches(theCase, selection, count, signal);
}

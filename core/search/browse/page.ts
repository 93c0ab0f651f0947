import type { Case } from '../../case/case.ts';
import { sql, type Sql } from '../../case/sql.ts';
import type { View } from '../../present/view.ts';
import { indexOf } from '../index/keeper.ts';
import { type PostView, postsBySeq } from '../posts.ts';
import { highlighter } from '../query/highlights.ts';
import type { Span } from '../query/problem.ts';
import { type Build, withKept } from './kept.ts';
import { withMatches } from './matches.ts';
import { viewOrder, type ViewRow, viewRows } from './view-sql.ts';

export interface ListedPost extends PostView, ViewRow {
  highlights: Span[];
  /** That of the model which the view is sorted by. */
  prediction?: { label: string; confidence: number };
}

export interface Page {
  /** The rows of the whole view. */
  total: number;
  posts: ListedPost[];
}

export interface Slice {
  offset: number;
  limit: number;
}

/** Up to here, picking the first rows by time is quicker than sorting them all. */
const SHALLOW_ROWS = 1000;

async function sliceOfView(
  theCase: Case,
  view: View,
  { offset, limit }: Slice,
  signal: AbortSignal,
): Promise<{ total: number; rows: ViewRow[] }> {
  const isByTime = view.fold === 'none' && (view.sort === 'oldest' || view.sort === 'newest');
  const index = isByTime ? await indexOf(theCase) : undefined;
  if (index) {
    const posts = await index.select(view, signal);
    const seqs = index.chronology.slice(posts, view.sort === 'newest', { offset, limit });
    const rows = seqs.map((seq) => ({ seq, copies: null, spread: null, members: null }));
    return { total: posts.size(), rows };
  }
  const slice = async (rows: Sql, order: Sql): Promise<{ total: number; rows: ViewRow[] }> => ({
    total: await theCase.value(sql`SELECT count(*) FROM ${rows}`, signal),
    rows: await theCase.all(
      sql`SELECT seq, copies, spread, members FROM ${rows} ${order} LIMIT ${limit} OFFSET ${offset}`,
      signal,
    ),
  });
  const withRows = <Result>(
    read: (rows: Sql) => Promise<Result>,
    stop: AbortSignal,
  ): Promise<Result> =>
    withMatches(
      theCase,
      view,
      async (matches) => read(await viewRows(theCase, matches, view, stop)),
      stop,
    );

  if (view.fold === 'none' && view.sort !== 'spread' && offset < SHALLOW_ROWS) {
    return withRows((rows) => slice(rows, viewOrder(view)), signal);
  }
  const build: Build = (table, stop) =>
    withRows(
      (rows) =>
        theCase.all(
          sql`CREATE TABLE ${table} AS SELECT seq, copies, spread, members FROM ${rows} ${viewOrder(view)}`,
          stop,
        ),
      stop,
    );
  // A table gives its rows back in the order in which they went in.
  const name = `view ${JSON.stringify(view)}`;
  return withKept(theCase, { name, build }, (table) => slice(table, sql``), signal);
}

async function predictionsOf(
  theCase: Case,
  model: string | undefined,
  seqs: number[],
): Promise<{ seq: number; label: string; confidence: number }[]> {
  if (model === undefined) return [];
  return theCase.all(sql`SELECT seq, label, confidence FROM predictions
    WHERE model = ${model} AND seq IN (SELECT unnest(${seqs})::UINTEGER)`);
}

/** Some rows of a view, from anywhere in it, ready to show. */
export async function readPage(
  theCase: Case,
  view: View,
  slice: Slice,
  signal: AbortSignal,
): Promise<Page> {
  const { total, rows } = await sliceOfView(theCase, view, slice, signal);
  const seqs = rows.map(({ seq }) => seq);
  const predictions = await predictionsOf(theCase, view.model, seqs);
  const highlight = highlighter(view.query);
  const posts = (await postsBySeq(theCase, seqs)).map((post) => ({
    ...post,
    ...rows[seqs.indexOf(post.seq)],
    highlights: highlight(post.text),
    prediction: predictions.find(({ seq }) => seq === post.seq),
  }));
  return { total, posts };
}

/** How many rows a view has: its posts or, where it folds them, their groups. */
export async function countRows(theCase: Case, view: View, signal: AbortSignal): Promise<number> {
  return (await sliceOfView(theCase, view, { offset: 0, limit: 0 }, signal)).total;
}

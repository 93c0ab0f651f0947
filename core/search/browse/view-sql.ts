import type { Case } from '../../case/case.ts';
import { sql, type Sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import type { Arrangement } from '../../present/view.ts';
import { foldCopies, foldNearCopies, SAME_TEXT } from './folds.ts';
import { analysesOf } from '../analyses.ts';

/** A row of a view. */
export interface ViewRow {
  seq: number;
  /** How many of the selected posts have its text, where the view folds or sorts by that. */
  copies: number | null;
  /** For near-copies, one post for each wording. */
  members: number[] | null;
}

/** Puts the rows of `viewRows` in order. Undated posts come after dated ones. */
export function viewOrder({ sort }: Arrangement): Sql {
  if (sort === 'oldest') return sql`ORDER BY first_time NULLS LAST, seq`;
  if (sort === 'newest') return sql`ORDER BY first_time DESC NULLS LAST, seq DESC`;
  return sql`ORDER BY rank NULLS LAST, first_time NULLS LAST, seq`;
}

async function modelToSortBy(theCase: Case, wanted: string | undefined): Promise<string> {
  const models = (await analysesOf(theCase)).models.map(({ model }) => model);
  if (models.length === 0) throw new Refusal('No model has classified these posts yet.');
  const model = wanted ?? (models.length === 1 ? models[0] : undefined);
  if (model !== undefined && models.includes(model)) return model;
  throw new Refusal(`Name the model whose predictions to sort by: ${models.join(', ')}.`);
}

function unfolded(matches: Sql, { sort }: Arrangement): Sql {
  const copies = sort === 'spread' ? sql`count(*) OVER (PARTITION BY ${SAME_TEXT})` : sql`NULL`;
  return sql`(SELECT seq, time AS first_time, ${copies}::UINTEGER AS copies, NULL::UINTEGER[] AS members
    FROM ${matches})`;
}

/** A subquery with a `ViewRow`, and what `viewOrder` needs, for each row that `matches` make. */
export async function viewRows(
  theCase: Case,
  matches: Sql,
  arrangement: Arrangement,
  signal: AbortSignal,
): Promise<Sql> {
  const { sort, fold } = arrangement;
  const rows = await {
    none: () => unfolded(matches, arrangement),
    copies: () => foldCopies(matches),
    near: () => foldNearCopies(theCase, matches, signal),
  }[fold]();
  if (sort !== 'confidence' && sort !== 'doubt') {
    return sql`(SELECT *, -copies::DOUBLE AS rank FROM ${rows})`;
  }
  const model = await modelToSortBy(theCase, arrangement.model);
  const rank = sort === 'doubt' ? sql`confidence` : sql`-confidence`;
  return sql`(FROM ${rows} LEFT JOIN
    (SELECT seq, ${rank} AS rank FROM predictions WHERE model = ${model}) USING (seq))`;
}

import type { Case } from '../../case/case.ts';
import { sql, type Sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import type { Arrangement } from '../../present/view.ts';
import { analysesOf } from '../analyses.ts';
import { foldCopies, foldNearCopies, unfolded } from './folds.ts';

/** A row of a view. */
export interface ViewRow {
  seq: number;
  /** How many of the selected posts it stands for, where the view folds them. */
  copies: number | null;
  /** How many posts of the whole case have its text, where the view sorts by that. */
  spread: number | null;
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

/** Spread is counted over the whole case, so that a search without retweets can be sorted by it. */
function withSpread(matches: Sql, { sort }: Arrangement): Sql {
  if (sort !== 'spread') return sql`(SELECT *, NULL::UINTEGER AS spread FROM ${matches})`;
  const repeated = sql`(SELECT copy_key, count(*) AS posts FROM posts
    WHERE copy_key <> 0 GROUP BY copy_key HAVING posts > 1)`;
  return sql`(SELECT * EXCLUDE (posts), coalesce(posts, 1)::UINTEGER AS spread
    FROM ${matches} LEFT JOIN ${repeated} USING (copy_key))`;
}

/** A subquery with a `ViewRow`, and what `viewOrder` needs, for each row that `matches` make. */
export async function viewRows(
  theCase: Case,
  matches: Sql,
  arrangement: Arrangement,
  signal: AbortSignal,
): Promise<Sql> {
  const { sort, fold } = arrangement;
  const folding = {
    none: unfolded,
    copies: foldCopies,
    near: (posts: Sql) => foldNearCopies(theCase, posts, signal),
  };
  const rows = await folding[fold](withSpread(matches, arrangement));
  if (sort !== 'confidence' && sort !== 'doubt') {
    return sql`(SELECT *, -spread::DOUBLE AS rank FROM ${rows})`;
  }
  const model = await modelToSortBy(theCase, arrangement.model);
  const rank = sort === 'doubt' ? sql`confidence` : sql`-confidence`;
  return sql`(FROM ${rows} LEFT JOIN
    (SELECT seq, ${rank} AS rank FROM predictions WHERE model = ${model}) USING (seq))`;
}

import { z } from 'zod';
import { join, type Reader, sql, type Sql } from '../case/sql.ts';
import type { Selection } from '../present/selection.ts';
import { stemOf } from '../text/stems.ts';
import { featureOperators } from './feature-operators.ts';

export const selectionSchema = z.object({
  query: z.string().default(''),
  from: z.number().optional(),
  to: z.number().optional(),
});

/** A selection as a condition on a row of `posts`. */
export async function selectionSql(reader: Reader, selection: Selection): Promise<Sql> {
  const conditions = [sql`true`];
  for (const term of selection.query.split(/\s+/).filter(Boolean)) {
    const [name, ...value] = term.split(':');
    const stem = stemOf(term.toLowerCase());
    conditions.push(
      name in featureOperators
        ? await featureOperators[name].toSql(value.join(':'), reader)
        : sql`list_has_any(tokens, (SELECT list(id) FROM terms WHERE stem = ${stem}))`,
    );
  }
  if (selection.from !== undefined) conditions.push(sql`time >= ${selection.from}`);
  if (selection.to !== undefined) conditions.push(sql`time < ${selection.to}`);
  return join(conditions, ') AND (', '((', '))');
}

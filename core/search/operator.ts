import type { Reader, Sql } from '../case/sql.ts';

/** A `name:value` term of the query language, supplied by the feature that knows its meaning. */
export interface Operator {
  example: string;
  help: string;
  /** A condition on a row of `posts`. Throws a `Refusal` that says what is wrong with `value`. */
  toSql(value: string, reader: Reader): Sql | Promise<Sql>;
}

export type Operators = Record<string, Operator>;

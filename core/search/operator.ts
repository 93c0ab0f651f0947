import type { Reader, Sql } from '../case/sql.ts';
import type { FacetName } from '../present/facets.ts';

/** The posts that have a value of `facet` that meets `where`, a condition on `value`. */
export interface FacetTest {
  facet: FacetName;
  where: Sql;
}

/** A `name:value` term of the query language, supplied by the feature that knows its meaning. */
export interface Operator {
  example: string;
  help: string;
  /** A condition on a row of `posts`. Throws a `Refusal` that says what is wrong with `value`. */
  toSql(value: string, reader: Reader): Sql | Promise<Sql>;
  /** The same posts, as long as this finds any, for an index of the facet to find quickly. */
  byFacet?(value: string): FacetTest | undefined;
}

export type Operators = Record<string, Operator>;

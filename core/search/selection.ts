import { z } from 'zod';
import { displayZone } from '../case/settings.ts';
import { join, type Reader, sql, type Sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import type { Selection } from '../present/selection.ts';
import { featureOperators } from './feature-operators.ts';
import type { Operators } from './operator.ts';
import type { Leaf, Query } from './query/parse.ts';
import { patternSql } from './query/pattern-sql.ts';
import { patternOf } from './query/pattern.ts';
import { postOperators } from './query/post-operators.ts';
import { BadQuery } from './query/problem.ts';
import { since, until } from './query/time-range.ts';

/** The range of a JavaScript date. */
const time = z.number().min(-8e15).max(8e15);

export const selectionSchema = z.object({
  query: z.string().default(''),
  from: time.optional(),
  to: time.optional(),
});

/** A function, because features that supply operators also import this file. */
export function allOperators(): Operators {
  return { ...postOperators, ...featureOperators };
}

async function leafSql(reader: Reader, leaf: Leaf): Promise<Sql> {
  if (leaf.kind !== 'field') return patternSql(reader, patternOf(leaf.kind, leaf.text));
  const { name, value } = leaf;
  const operators = allOperators();
  const isKnown = Object.hasOwn(operators, name);
  if (isKnown && value !== '') return operators[name].toSql(value, reader);
  if (isKnown) throw new Refusal(`a value must follow, as in ${operators[name].example}`);
  // As in a pasted "BREAKING: fire".
  if (value === '') return patternSql(reader, patternOf('word', name));
  throw new Refusal(
    'there is no such operator. Put it in quotes to look for the words, or see the search syntax (the ? button, or "afterword syntax").',
  );
}

/** Turns a refusal into a `BadQuery` that points at a leaf of the query `text`. */
export async function blamingLeaf<Result>(
  text: string,
  leaf: Leaf,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? new BadQuery(text, leaf.span, error.message) : error;
  }
}

/** A query, or a part of one, as a condition on a row of `posts`. */
export async function querySql(reader: Reader, query: Query, text: string): Promise<Sql> {
  if (query.kind === 'not') {
    // A post with no author is one that is not from:someone.
    return sql`(${await querySql(reader, query.part, text)}) IS NOT TRUE`;
  }
  if ('parts' in query) {
    const parts: Sql[] = [];
    for (const part of query.parts) parts.push(await querySql(reader, part, text));
    return join(parts, query.kind === 'and' ? ') AND (' : ') OR (', '(', ')');
  }
  return blamingLeaf(text, query, () => leafSql(reader, query));
}

/** A selection as a condition on a row of `posts`. Throws a `BadQuery` that says what is wrong. */
export async function selectionSql(reader: Reader, { query, from, to }: Selection): Promise<Sql> {
  const conditions = [sql`true`];
  if (query.trim() !== '') {
    const { parseQuery } = await import('./query/parse.ts');
    conditions.push(await querySql(reader, parseQuery(query), query));
  }
  if (from !== undefined) conditions.push(since(from, await displayZone(reader)));
  if (to !== undefined) conditions.push(until(to, await displayZone(reader)));
  return join(conditions, ') AND (', '((', '))');
}

export async function countPosts(
  reader: Reader,
  selection: Selection,
  signal?: AbortSignal,
): Promise<number> {
  const where = await selectionSql(reader, selection);
  return reader.value(sql`SELECT count(*) FROM posts WHERE ${where}`, signal);
}

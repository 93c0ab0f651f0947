import { z } from 'zod';
import { displayZone } from '../case/settings.ts';
import { join, type Reader, sql, type Sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import type { Selection } from '../present/selection.ts';
import { featureOperators } from './feature-operators.ts';
import type { Operators } from './operator.ts';
import type { Leaf, Query } from './query/parse.ts';
import { patternSql } from './query/pattern-sql.ts';
import { patternOf, type WordTest } from './query/pattern.ts';
import { postOperators } from './query/post-operators.ts';
import { BadQuery } from './query/problem.ts';
import { since, until } from './query/time-range.ts';
import { TokenFinder } from './query/token-finder.ts';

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

/** A query that has been read, and whose words are in order. Its operators are yet to be tried. */
export interface ReadQuery {
  reader: Reader;
  text: string;
  tree: Query;
  finder: TokenFinder;
}

/** Turns a refusal into a `BadQuery` that points at a leaf of the query `text`. */
async function blaming<Result>(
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

export async function readQuery(reader: Reader, text: string): Promise<ReadQuery> {
  const { leavesOf, parseQuery } = await import('./query/parse.ts');
  const tree = parseQuery(text);
  const words: WordTest[] = [];
  for (const leaf of leavesOf(tree)) {
    if (leaf.kind === 'field') continue;
    const pattern = await blaming(text, leaf, () => patternOf(leaf.kind, leaf.text));
    if ('words' in pattern) words.push(...pattern.words);
  }
  return { reader, text, tree, finder: new TokenFinder(reader, words) };
}

async function leafSql({ reader, finder }: ReadQuery, leaf: Leaf): Promise<Sql> {
  if (leaf.kind !== 'field') return patternSql(reader, patternOf(leaf.kind, leaf.text), finder);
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

/** A part of a query as a condition on a row of `posts`. */
export async function querySql(whole: ReadQuery, part = whole.tree): Promise<Sql> {
  if (part.kind === 'not') {
    // A post with no author is one that is not from:someone.
    return sql`(${await querySql(whole, part.part)}) IS NOT TRUE`;
  }
  if ('parts' in part) {
    const conditions: Sql[] = [];
    for (const inner of part.parts) conditions.push(await querySql(whole, inner));
    return join(conditions, part.kind === 'and' ? ') AND (' : ') OR (', '(', ')');
  }
  return blaming(whole.text, part, () => leafSql(whole, part));
}

/** A selection as a condition on a row of `posts`. Throws a `BadQuery` that says what is wrong. */
export async function selectionSql(reader: Reader, { query, from, to }: Selection): Promise<Sql> {
  const conditions = [sql`true`];
  if (query.trim() !== '') conditions.push(await querySql(await readQuery(reader, query)));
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

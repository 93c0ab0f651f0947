import type { Reader } from '../case/sql.ts';
import { asksForLanguage, needsDetection } from './languages/languages.ts';
import { leavesOf } from './query/parse.ts';
import { BadQuery, type Span } from './query/problem.ts';
import { querySql, readQuery } from './selection.ts';

export interface QueryCheck {
  problem?: { message: string; span: Span };
  /** Languages have to be detected before the query can be checked or run. */
  needsLanguages?: boolean;
}

/** Tries a query without running it. */
export async function checkQuery(reader: Reader, query: string): Promise<QueryCheck> {
  if (asksForLanguage(query) && (await needsDetection(reader))) return { needsLanguages: true };
  try {
    const whole = await readQuery(reader, query);
    for (const leaf of leavesOf(whole.tree)) if (leaf.kind === 'field') await querySql(whole, leaf);
    return {};
  } catch (error) {
    if (error instanceof BadQuery) return { problem: { message: error.message, span: error.span } };
    throw error;
  }
}

import type { Selection } from './selection.ts';

/** After a colon, two slashes would make a web address of the term. */
const SAFE_VALUE = /^(?!\/\/)[^\s"“”„()（）\\]+$/;
const HAS_OR = /\bOR\b/;

/** Any text as a phrase, in which nothing is read as syntax. */
export function quote(text: string): string {
  return `"${text.replace(/["“”„\\]/g, '\\$&')}"`;
}

/** `name:value`, whatever the value holds. */
export function term(name: string, value: string | number): string {
  const text = String(value);
  return `${name}:${SAFE_VALUE.test(text) ? text : quote(text)}`;
}

/** The posts that match every query. Empty queries are left out. */
export function allOf(...queries: string[]): string {
  const given = queries.map((query) => query.trim()).filter(Boolean);
  if (given.length === 1) return given[0];
  return given.map((query) => (HAS_OR.test(query) ? `(${query})` : query)).join(' ');
}

/** Exactly these posts, by `seq`. */
export function postsQuery(seqs: Iterable<number>): string {
  return term('post', [...seqs].join(',') || 'none');
}

/** These posts, by `seq`, and all that repeat their text. */
export function copiesQuery(seqs: Iterable<number>): string {
  return term('copies', [...seqs].join(',') || 'none');
}

/** The part of a selection that also matches `query`. */
export function narrow(selection: Selection, query: string): Selection {
  return { ...selection, query: allOf(selection.query, query) };
}

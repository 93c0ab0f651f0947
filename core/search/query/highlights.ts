import { stemOf } from '../../text/stems.ts';
import { tokenSpans } from '../../text/tokeniser.ts';
import { parseQuery, wantedLeaves } from './parse.ts';
import { passes, type Pattern, patternOf } from './pattern.ts';
import type { Span } from './problem.ts';

type Token = Span & { word: string; stem: string };

function spansOf(pattern: Pattern, text: string, tokens: Token[]): Span[] {
  if ('literal' in pattern) {
    const start = text.toLowerCase().indexOf(pattern.literal);
    return start < 0 ? [] : [{ start, end: start + pattern.literal.length }];
  }
  const { words } = pattern;
  return tokens.flatMap(({ start }, first) => {
    const row = tokens.slice(first, first + words.length);
    const isMatch = row.length === words.length && words.every((test, i) => passes(test, row[i]));
    return isMatch ? [{ start, end: row[row.length - 1].end }] : [];
  });
}

/** Finds, in any text, the words and phrases that a query asks for. Spans may overlap. */
export function highlighter(query: string): (text: string) => Span[] {
  const patterns = wantedLeaves(parseQuery(query)).flatMap((leaf) =>
    leaf.kind === 'field' ? [] : [patternOf(leaf.kind, leaf.text)],
  );
  if (patterns.length === 0) return () => [];
  return (text) => {
    const tokens = tokenSpans(text).map((span) => ({ ...span, stem: stemOf(span.word) }));
    return patterns.flatMap((pattern) => spansOf(pattern, text, tokens));
  };
}

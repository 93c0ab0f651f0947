import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allOf, quote, term } from '../../core/present/query.ts';
import { parseQuery, type Query } from '../../core/search/query/parse.ts';
import { BadQuery } from '../../core/search/query/problem.ts';

const shape = (query: string) =>
  JSON.parse(
    JSON.stringify(parseQuery(query), (key, value) => (key === 'span' ? undefined : value)),
  );
const word = (text: string) => ({ kind: 'word', text });

const SYNTAX = [...'"“”„()（）\\-:* \n', ' OR ', ' AND ', 'NOT ', 'from:', 'fire', '地', '🔥'];
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...SYNTAX) }),
);

test('words next to each other bind tighter than OR', () => {
  expect(shape('a OR b -c')).toEqual({
    kind: 'or',
    parts: [word('a'), { kind: 'and', parts: [word('b'), { kind: 'not', part: word('c') }] }],
  });
});

test('only capitals make an operator of or, and only a leading dash negates', () => {
  expect(shape('or ORANGE NOTE back-burn').parts).toEqual(
    ['or', 'ORANGE', 'NOTE', 'back-burn'].map(word),
  );
  expect(shape('a AND NOT b')).toEqual(shape('a -b'));
});

test('a query pasted from a word processor reads as typed', () => {
  expect(shape('（“red sky” OR b）')).toEqual(shape('("red sky" OR b)'));
});

test('a time or an address is a word, and a value may be partly quoted', () => {
  expect(shape('14:32 https://example.org/a').parts).toEqual([
    word('14:32'),
    word('https://example.org/a'),
  ]);
  expect(shape('Label:needs="a b"')).toEqual({ kind: 'field', name: 'label', value: 'needs=a b' });
});

test.each([
  ['fire (smoke', 'character 6, “(”: this parenthesis is never closed'],
  ['fire) smoke', 'character 5, “)”: this parenthesis was never opened'],
  ['🔥 "red sky', 'character 3, “"red sky”: this quotation mark is never closed'],
  ['fire OR', 'character 6, “OR”: something to search for must come after it'],
  ['OR fire', 'character 1, “OR”: something to search for must come before it'],
  ['a OR OR b', 'character 6'],
  ['fire ()', 'character 7'],
  [`${'('.repeat(60)}a${')'.repeat(60)}`, 'nested 50 deep at most'],
  ['a '.repeat(2000), '1,000 parts at most'],
  ['a'.repeat(300_000), '200,000 characters at most'],
])('a bad query is told where it is wrong (%#)', (query, message) => {
  expect(() => parseQuery(query)).toThrow(message);
});

test('any text parses, or is refused with a place inside it', () => {
  fc.assert(
    fc.property(anyText, (query) => {
      try {
        parseQuery(query);
      } catch (error) {
        expect(error).toBeInstanceOf(BadQuery);
        const { start, end } = (error as BadQuery).span;
        expect(query.slice(start, end).trim()).not.toBe('');
        expect(end).toBeLessThanOrEqual(query.length);
      }
    }),
    { numRuns: 2000 },
  );
});

test('any text can be quoted as a phrase or as a value', () => {
  fc.assert(
    fc.property(
      fc.oneof(
        anyText,
        anyText.map((text) => `//${text}`),
      ),
      (text) => {
        expect(shape(quote(text))).toEqual({ kind: 'phrase', text });
        expect(shape(term('from', text))).toEqual({ kind: 'field', name: 'from', value: text });
      },
    ),
    { numRuns: 1000 },
  );
});

const { tree } = fc.letrec<{ tree: object }>((self) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom('a', 'b', 'c').map(word),
    fc.record({ kind: fc.constant('not'), part: self('tree') }),
    fc.record({
      kind: fc.constantFrom('and', 'or'),
      parts: fc.array(self('tree'), { minLength: 2, maxLength: 3 }),
    }),
  ),
}));

function written(query: Query): string {
  if (query.kind === 'not') return `-(${written(query.part)})`;
  if (!('parts' in query)) return (query as { text: string }).text;
  return query.parts.map((part) => `(${written(part)})`).join(query.kind === 'or' ? ' OR ' : ' ');
}

test('a tree that is written out parses back to itself', () => {
  fc.assert(
    fc.property(tree, (query) => void expect(shape(written(query as Query))).toEqual(query)),
  );
});

test.each(['a OR b', 'a OR(b)', '“a”OR“b”', '（a）OR（b）'])(
  'narrowing %s keeps its OR inside',
  (query) => {
    expect(shape(allOf(query, '', 'c'))).toEqual({ kind: 'and', parts: [shape(query), word('c')] });
  },
);

import { createToken, type IToken, Lexer } from 'chevrotain';
import { BadQuery, type Span } from './problem.ts';

// Word processors curl quotation marks, and East Asian keyboards widen parentheses.
const QUOTED = String.raw`["“”„](?:[^"“”„\\]|\\[^])*["“”„]`;
const PLAIN = String.raw`[^\s"“”„()（）]`;

const keyword = (word: string): RegExp => new RegExp(`${word}(?!${PLAIN})`);

const Space = createToken({ name: 'Space', pattern: /\s+/, group: Lexer.SKIPPED });
export const Open = createToken({ name: 'Open', pattern: /[(（]/ });
export const Close = createToken({ name: 'Close', pattern: /[)）]/ });
export const Or = createToken({ name: 'Or', pattern: keyword('OR') });
export const And = createToken({ name: 'And', pattern: keyword('AND') });
export const Not = createToken({ name: 'Not', pattern: /-(?=\S)|NOT(?=[\s"“„(（])/ });
export const Phrase = createToken({ name: 'Phrase', pattern: new RegExp(QUOTED) });
export const Field = createToken({
  name: 'Field',
  pattern: new RegExp(
    String.raw`[A-Za-z](?:[A-Za-z_-]|\d(?=[A-Za-z]))*:(?!//)(?:${PLAIN}+|${QUOTED})*`,
  ),
});
export const Word = createToken({ name: 'Word', pattern: new RegExp(`${PLAIN}+`) });

export const TOKENS = [Space, Open, Close, Or, And, Not, Phrase, Field, Word];

const lexer = new Lexer(TOKENS, { positionTracking: 'onlyOffset', safeMode: true });

export function spanOf({ startOffset, image }: IToken): Span {
  return { start: startOffset, end: startOffset + image.length };
}

/** Takes the quotation marks and escapes out of a phrase or a value. */
export function unquote(text: string): string {
  return text.replace(new RegExp(QUOTED, 'g'), (quoted) =>
    quoted.slice(1, -1).replace(/\\(["“”„\\])/g, '$1'),
  );
}

export function lex(query: string): IToken[] {
  const { tokens, errors } = lexer.tokenize(query);
  if (errors.length === 0) return tokens;
  // Every other character belongs to some token.
  const span = { start: errors[0].offset, end: query.length };
  throw new BadQuery(query, span, 'this quotation mark is never closed.');
}

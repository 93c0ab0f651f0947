import { EmbeddedActionsParser, EOF, type IToken } from 'chevrotain';
import { WrongUsage } from '../../errors.ts';
import { formatNumber } from '../../present/format.ts';
import * as Token from './lexer.ts';
import { BadQuery, type Span } from './problem.ts';

export type Leaf =
  | { kind: 'word' | 'phrase'; text: string; span: Span }
  | { kind: 'field'; name: string; value: string; span: Span };

export type Query = Leaf | { kind: 'not'; part: Query } | { kind: 'and' | 'or'; parts: Query[] };

/** Room for a list of about 10,000 ids. */
const LONGEST_QUERY = 200_000;
const MOST_TOKENS = 1000;
const DEEPEST_NESTING = 50;

function joined(kind: 'and' | 'or', parts: Query[]): Query {
  return parts.length === 1 ? parts[0] : { kind, parts };
}

function leafOf(token: IToken): Leaf {
  const { image, tokenType } = token;
  const span = Token.spanOf(token);
  if (tokenType === Token.Word) return { kind: 'word', text: image, span };
  if (tokenType === Token.Phrase) return { kind: 'phrase', text: Token.unquote(image), span };
  const colon = image.indexOf(':');
  const value = Token.unquote(image.slice(colon + 1));
  return { kind: 'field', name: image.slice(0, colon).toLowerCase(), value, span };
}

/** As in Twitter's search API, `a OR b c` means `a OR (b c)`. */
class Grammar extends EmbeddedActionsParser {
  constructor() {
    super(Token.TOKENS, { maxLookahead: 1 });
    this.performSelfAnalysis();
  }

  readonly alternatives = this.RULE('alternatives', (): Query => {
    const parts: Query[] = [];
    this.AT_LEAST_ONE_SEP({ SEP: Token.Or, DEF: () => parts.push(this.SUBRULE(this.conditions)) });
    return joined('or', parts);
  });

  private readonly conditions = this.RULE('conditions', (): Query => {
    const parts = [this.SUBRULE(this.condition)];
    this.MANY(() => {
      this.OPTION(() => this.CONSUME(Token.And));
      parts.push(this.SUBRULE2(this.condition));
    });
    return joined('and', parts);
  });

  private readonly condition = this.RULE('condition', (): Query => {
    const isNegated = this.OPTION(() => this.CONSUME(Token.Not));
    const part = this.OR([
      { ALT: () => this.SUBRULE(this.group) },
      { ALT: () => this.SUBRULE(this.leaf) },
    ]);
    return isNegated ? { kind: 'not', part } : part;
  });

  private readonly group = this.RULE('group', (): Query => {
    this.CONSUME(Token.Open);
    const inner = this.SUBRULE(this.alternatives);
    this.CONSUME(Token.Close);
    return inner;
  });

  private readonly leaf = this.RULE('leaf', (): Query => {
    const token = this.OR([
      { ALT: () => this.CONSUME(Token.Word) },
      { ALT: () => this.CONSUME(Token.Phrase) },
      { ALT: () => this.CONSUME(Token.Field) },
    ]);
    return this.ACTION(() => leafOf(token));
  });
}

const grammar = new Grammar();

function checkParentheses(query: string, tokens: IToken[]): void {
  const open: IToken[] = [];
  const refuse = (token: IToken, cause: string): never => {
    throw new BadQuery(query, Token.spanOf(token), cause);
  };
  for (const token of tokens) {
    if (token.tokenType === Token.Open && open.push(token) > DEEPEST_NESTING) {
      refuse(token, `parentheses may be nested ${DEEPEST_NESTING} deep at most.`);
    }
    if (token.tokenType === Token.Close && !open.pop()) {
      refuse(token, 'this parenthesis was never opened.');
    }
  }
  if (open.length > 0) refuse(open[0], 'this parenthesis is never closed.');
}

/** Reads a query in Twitter's syntax. An empty one has no conditions. */
export function parseQuery(query: string): Query {
  if (query.length > LONGEST_QUERY) {
    throw new WrongUsage(`A query may have ${formatNumber(LONGEST_QUERY)} characters at most.`);
  }
  const tokens = Token.lex(query);
  if (tokens.length === 0) return { kind: 'and', parts: [] };
  if (tokens.length > MOST_TOKENS) {
    const cause = `a query may have ${formatNumber(MOST_TOKENS)} parts at most.`;
    throw new BadQuery(query, Token.spanOf(tokens[MOST_TOKENS]), cause);
  }
  checkParentheses(query, tokens);
  grammar.input = tokens;
  const tree = grammar.alternatives();
  if (grammar.errors.length === 0) return tree;
  const { token } = grammar.errors[0];
  const [culprit, side] =
    token.tokenType === EOF ? [tokens[tokens.length - 1], 'after'] : [token, 'before'];
  throw new BadQuery(query, Token.spanOf(culprit), `something to search for must come ${side} it.`);
}

export function leavesOf(query: Query): Leaf[] {
  if (query.kind === 'not') return leavesOf(query.part);
  return 'parts' in query ? query.parts.flatMap(leavesOf) : [query];
}

/** The leaves that a post is asked to match, leaving out those that it is asked not to. */
export function wantedLeaves(query: Query, wanted = true): Leaf[] {
  if (query.kind === 'not') return wantedLeaves(query.part, !wanted);
  if ('parts' in query) return query.parts.flatMap((part) => wantedLeaves(part, wanted));
  return wanted ? [query] : [];
}

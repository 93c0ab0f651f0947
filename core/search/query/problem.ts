import { WrongUsage } from '../../errors.ts';

/** A stretch of text, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

const LONGEST_QUOTATION = 40;

/** A query that cannot be run, with the place where it goes wrong. */
export class BadQuery extends WrongUsage {
  readonly span: Span;

  constructor(query: string, { start, end }: Span, cause: string) {
    const character = [...query.slice(0, start)].length + 1;
    const part = query.slice(start, Math.min(end, start + LONGEST_QUOTATION)).replace(/\s/g, ' ');
    super(`The query is wrong at character ${character}, “${part}”: ${cause}`);
    this.span = { start, end };
  }
}

import type { Suite } from '../suite.ts';
import { fireRows, literalRows } from './fire.ts';
import { humAidRows } from './humaid.ts';
import type { Rows } from './rows.ts';
import { informativeRows, sourceRows, typeRows } from './unseen.ts';
import { domainRows, ourRows, paperRows } from './win-aung.ts';

const PARTS: Record<string, Rows> = {
  within: (data) => ourRows('within', data),
  across: (data) => ourRows('across', data),
  types: (data) => ourRows('types', data),
  paper: paperRows,
  domain: domainRows,
  informative: informativeRows,
  type: typeRows,
  source: sourceRows,
  humaid: humAidRows,
  fire: fireRows,
  literal: literalRows,
};

/** To run only some parts, name them in the environment: ROWS=fire,type. */
export const suite: Suite = function* ({ data }) {
  for (const name of process.env.ROWS?.split(',') ?? Object.keys(PARTS)) {
    if (!(name in PARTS)) throw new Error(`ROWS must be among ${Object.keys(PARTS).join(', ')}.`);
    yield* PARTS[name](data);
  }
};

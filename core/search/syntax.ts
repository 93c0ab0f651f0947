import type { Operator } from './operator.ts';
import { allOperators } from './selection.ts';

export type SyntaxEntry = Omit<Operator, 'toSql'>;

const BASICS: SyntaxEntry[] = [
  { example: 'fire smoke', help: 'Both words, in any form (fires, #fire) and any script' },
  { example: '"out of control"', help: 'These very words, in this order' },
  { example: 'fire OR blaze', help: 'Either; write OR in capitals' },
  { example: 'fire -sale', help: 'Leaves out a word, a phrase, an operator or a group' },
  { example: '(fire OR blaze) school', help: 'Parentheses group' },
  { example: 'evac*', help: 'Words that start this way' },
  { example: '#nswfires', help: 'With this hashtag' },
  { example: '@nswrfs', help: 'Mentioning this account' },
];

/** All that a query can say, with an example of each. */
export function querySyntax(): SyntaxEntry[] {
  return [
    ...BASICS,
    ...Object.values(allOperators()).map(({ example, help }) => ({ example, help })),
  ];
}

/**
 * Afterword's own features. A post is the sum of its distinct tokens' parts and of its pairs of
 * neighbouring tokens, over the root of its length. Parts depend on the token alone, so a linear
 * model can add up their weights once for each word of a case.
 */
import { tokensAt } from '../../text/corpus.ts';
import { Kind, kindOf } from '../../text/words.ts';
import { type Emit, type FeatureTable, type Posts, TableBuilder } from './table.ts';

export const STEM = 's:';
export const PAIR = 'p:';
export const LETTERS = 'c:';
/** What the first token of a post is paired with. */
export const POST_START = '^';

const SHORTEST_RUN = 3;
const LONGEST_RUN = 5;
/** Only this many letters of a word give runs. */
const LONGEST_WORD = 30;
/** Every word adds to one column. At full value it would dwarf the rest and slow the solvers. */
const WORD_COUNT_VALUE = 0.2;

/** Models hold no handles, only the kind of account that a handle's name suggests. */
const ACCOUNT_KINDS = Object.entries({
  news: /news|noticia|breaking|brk|times|post|daily|herald|journal|press|diario|report/,
  broadcaster: /tv|radio|fm$|abc|bbc|cbc|cbs|cnn|nbc|fox|sky/,
  authority: /gov|gob|police|pd$|fd$|fire|city|county|council|mayor|emergen|alert|rescue|civil/,
  weather: /weather|wx|meteo|storm|quake|sism|nws/,
  charity: /cross|cruz|relief|aid|unicef|charity|found|org$/,
});

const ANY_ACCOUNT_KIND = new RegExp(ACCOUNT_KINDS.map(([, { source }]) => source).join('|'));

export function isWordy(kind: Kind): boolean {
  return kind === Kind.word || kind === Kind.hashtag;
}

function emitLetterRuns(padded: string, value: number, emit: Emit): void {
  for (let length = SHORTEST_RUN; length <= LONGEST_RUN; length++) {
    for (let start = 0; start + length <= padded.length; start++) {
      emit(LETTERS + padded.slice(start, start + length), value);
    }
  }
}

/** `emitRuns` is given a word's letters between spaces, and the value of each run in them. */
export function emitParts(word: string, stem: string, emit: Emit, emitRuns: Emit): void {
  const kind = kindOf(word);
  if (kind === Kind.mention) {
    emit('<mention>', 1);
    if (!ANY_ACCOUNT_KIND.test(word)) return;
    for (const [name, pattern] of ACCOUNT_KINDS) if (pattern.test(word)) emit(`<${name}>`, 1);
  } else if (kind === Kind.number) {
    emit('<number>', 1);
    emit(`n:${word.replace(/\d/g, '0')}`, 1);
  } else if (isWordy(kind)) {
    if (kind === Kind.hashtag) emit('<hashtag>', 1);
    else emit('<word>', WORD_COUNT_VALUE);
    emit(STEM + stem, 1);
    const padded = ` ${(kind === Kind.hashtag ? word.slice(1) : word).slice(0, LONGEST_WORD)} `;
    emitRuns(padded, 1 / Math.sqrt(padded.length));
  } else {
    if (kind === Kind.emoji) emit('<emoji>', 1);
    emit(word, 1);
  }
}

/** What stands for a token in a pair. Marks of style have no place in the text, so no pairs. */
export function pairNameOf(word: string, stem: string): string | undefined {
  const kind = kindOf(word);
  if (kind === Kind.mention) return '<mention>';
  if (kind === Kind.number) return '<number>';
  return kind === Kind.mark ? undefined : stem;
}

export function lengthFactor(tokens: number): number {
  return 1 / Math.sqrt(tokens + 1);
}

/** More features for a stem, from what is known of words beyond the training posts. */
export type Background = (stem: string, emit: Emit) => void;

export function wordPartTable(
  { size, tokens, terms }: Posts,
  fixed?: readonly string[],
  background?: Background,
): FeatureTable {
  const table = new TableBuilder(fixed);
  const known = new Map<number, { column: number; value: number }[]>();
  const partsOf = (id: number): { column: number; value: number }[] => {
    let parts = known.get(id);
    if (parts) return parts;
    known.set(id, (parts = []));
    const keep: Emit = (name, value) => {
      const column = table.columnOf(name);
      if (column !== undefined) parts.push({ column, value });
    };
    emitParts(terms.words[id], terms.stems[id], keep, (padded, value) =>
      emitLetterRuns(padded, value, keep),
    );
    if (isWordy(kindOf(terms.words[id]))) background?.(terms.stems[id], keep);
    return parts;
  };
  for (let row = 0; row < size; row++) {
    const ids = tokensAt(tokens, row);
    const distinct = new Set(ids);
    const factor = lengthFactor(distinct.size);
    for (const id of distinct) {
      for (const { column, value } of partsOf(id)) table.rows.add(column, value * factor);
    }
    let previous = POST_START;
    for (const id of ids) {
      const name = pairNameOf(terms.words[id], terms.stems[id]);
      if (name === undefined) continue;
      table.add(`${PAIR}${previous} ${name}`, factor);
      previous = name;
    }
    table.rows.endRow();
  }
  return table.build();
}

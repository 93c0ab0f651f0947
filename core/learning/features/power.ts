import type { PowerGroup } from '../../present/models/choices.ts';
import { tokensAt } from '../../text/corpus.ts';
import { Kind, kindOf } from '../../text/words.ts';
import { bigramsOf } from './lemmas.ts';
import { type FeatureTable, type Posts, tableOf } from './table.ts';

const COUNTED: Partial<Record<Kind, PowerGroup>> = {
  [Kind.mention]: 'mentions',
  [Kind.hashtag]: 'hashtags',
  [Kind.link]: 'links',
};
const UNSPOKEN: Kind[] = [Kind.mention, Kind.link, Kind.mark];

export function groupOf(name: string): PowerGroup {
  return name.split(':', 1)[0] as PowerGroup;
}

/** The six feature groups of Power et al. (section 4.2). Each column's name starts with its group. */
export function powerTable({ size, tokens, terms }: Posts, fixed?: string[]): FeatureTable {
  return tableOf(
    size,
    (row, emit) => {
      const all = Array.from(tokensAt(tokens, row), (id) => terms.words[id]);
      for (const kind of all.map(kindOf)) {
        if (kind !== Kind.mark) emit('words', 1);
        if (COUNTED[kind]) emit(COUNTED[kind], 1);
      }
      const spoken = all.filter((word) => !UNSPOKEN.includes(kindOf(word)));
      for (const word of new Set(spoken)) emit(`unigrams:${word}`, 1);
      for (const pair of new Set(bigramsOf(spoken))) emit(`bigrams:${pair}`, 1);
    },
    fixed,
  );
}

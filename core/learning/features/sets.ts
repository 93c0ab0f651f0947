import type { FeatureSet } from '../../present/models/choices.ts';
import type { WordKnowledge } from '../model/model.ts';
import { powerTable } from './power.ts';
import type { FeatureTable, Posts } from './table.ts';
import { bagOfWordsTable, embeddingTable, winAungTable } from './win-aung.ts';
import { wordPartTable } from './word-parts.ts';

type Describe = (
  posts: Posts,
  fixed: string[] | undefined,
  knowledge: WordKnowledge,
) => FeatureTable;

const DESCRIBE: Record<FeatureSet, Describe> = {
  afterword: (posts, fixed) => wordPartTable(posts, fixed),
  power: powerTable,
  'win-aung': winAungTable,
  words: bagOfWordsTable,
  embeddings: embeddingTable,
};

/** Posts as rows of a feature set: with all their features, or only with those named in `fixed`. */
export function describePosts(
  set: FeatureSet,
  posts: Posts,
  knowledge: WordKnowledge,
  fixed?: string[],
): FeatureTable {
  return DESCRIBE[set](posts, fixed, knowledge);
}

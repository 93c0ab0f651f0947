/** The three feature models of Win and Aung (section 3.3). */
import { tokensAt } from '../../text/corpus.ts';
import { Kind, kindOf } from '../../text/words.ts';
import type { WordKnowledge } from '../model/model.ts';
import { bigramsOf, lemmatise, termsOf } from './lemmas.ts';
import { type Emit, type FeatureTable, type Posts, tableOf } from './table.ts';

function emitLexicon(terms: string[], scores: Map<string, number>, emit: Emit): void {
  for (const term of terms) {
    const score = scores.get(term);
    if (score === undefined) continue;
    const side = score > 0 ? 'disaster' : 'uninformative';
    emit(`count:${side}-terms`, 1);
    emit(`score:${side}-terms`, Math.abs(score));
    emit(`term:${term}`, 1);
  }
}

function emitTwitterTraits(words: string[], emit: Emit): void {
  for (const word of words) {
    const kind = kindOf(word);
    if (kind === Kind.number) emit('count:numerals', 1);
    if (kind === Kind.link) emit('count:links', 1);
    if (kind !== Kind.hashtag) continue;
    emit('count:hashtags', 1);
    emit(`hashtag:${word}`, 1);
  }
}

/** Their proposed features (Table 1). */
export function winAungTable(
  posts: Posts,
  fixed: string[] | undefined,
  knowledge: WordKnowledge,
): FeatureTable {
  const lemmatised = lemmatise(posts);
  const scores = new Map(knowledge.lexicon);
  const clusterOf = new Map(knowledge.clusters);
  const describe = (row: number, emit: Emit): void => {
    const post = lemmatised[row];
    const clusters = post.lemmas.flatMap((lemma) => clusterOf.get(lemma) ?? []);
    for (const gram of new Set([...clusters, ...bigramsOf(clusters)])) emit(`cluster:${gram}`, 1);
    for (const tag of new Set(post.tags)) emit(`tag:${tag}`, 1);
    emitLexicon(termsOf(post), scores, emit);
    const words = Array.from(tokensAt(posts.tokens, row), (id) => posts.terms.words[id]);
    emitTwitterTraits(words, emit);
  };
  return tableOf(posts.size, describe, fixed);
}

/** Their first baseline: unigrams and bigrams. */
export function bagOfWordsTable(posts: Posts, fixed?: string[]): FeatureTable {
  const lemmatised = lemmatise(posts);
  const describe = (row: number, emit: Emit): void => {
    for (const term of termsOf(lemmatised[row])) emit(`term:${term}`, 1);
  };
  return tableOf(posts.size, describe, fixed);
}

/** Their second baseline: the mean of the words' vectors. */
export function embeddingTable(
  posts: Posts,
  fixed: string[] | undefined,
  knowledge: WordKnowledge,
): FeatureTable {
  const lemmatised = lemmatise(posts);
  const vectorOf = new Map(knowledge.vectors);
  const describe = (row: number, emit: Emit): void => {
    const known = lemmatised[row].lemmas.filter((lemma) => vectorOf.has(lemma));
    for (const lemma of known) {
      vectorOf.get(lemma)?.forEach((value, d) => emit(`dimension:${d}`, value / known.length));
    }
  };
  return tableOf(posts.size, describe, fixed);
}

/** The lexicons, Brown clusters and word vectors that Win and Aung's features draw on. */
import { lemmatise } from '../../core/learning/features/lemmas.ts';
import { brownClusters } from '../../core/learning/knowledge/brown.ts';
import { buildLexicon, type LexiconEntry } from '../../core/learning/knowledge/lexicon.ts';
import type { PastKnowledge } from '../../core/learning/knowledge/shipped.ts';
import { tsne } from '../../core/learning/knowledge/tsne.ts';
import { trainVectors } from '../../core/learning/knowledge/word2vec.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { distinct } from './design.ts';
import { nameRemover } from './names.ts';
import { type CrisisPost, readIdrisi, readT26, readT6, type SourcePost } from './public-sets.ts';

const EVENTS_OF_HAZARD = {
  earthquake: /earthquake/,
  flood: /flood/,
  wildfire: /wildfire|bushfire/,
  cyclone: /typhoon/,
  explosion: /explosion|bombing|refinery/,
};
/** The paper's 1,000 clusters came from 56 million posts. These come from about 50,000. */
const CLUSTERS = 200;
const LEAST_CLUSTERED = 8;
/** The paper's settings (section 3.3). */
const VECTORS = { dimensions: 100, window: 10, leastCount: 10, epochs: 3 };
const REDUCED_DIMENSIONS = 10;
/** Exact t-SNE takes time in the square of this. */
const MOST_REDUCED_WORDS = 1200;

/** The paper's lexicon is of English posts only. */
const ENGLISH = /\b(?:the|and|of|to|for|is|are|at|on|with|from|you|my|this)\b/i;

function rounded(value: number): number {
  return Number(value.toFixed(3));
}

/** As in the paper, the uninformative side is the posts that are not related to the event. */
function lexiconOf(posts: CrisisPost[]): LexiconEntry[] {
  const sided = posts.filter(
    ({ informativeness, text }) => informativeness !== 'uninformative' && ENGLISH.test(text),
  );
  return buildLexicon(
    lemmatise(corpusOf(sided.map(({ text }) => text))),
    sided.map(({ informativeness }) => informativeness === 'informative'),
  ).map((entry) => ({ ...entry, score: rounded(entry.score) }));
}

function reducedVectors(sentences: string[][]): PastKnowledge['vectors'] {
  const commonest = [...trainVectors(sentences, VECTORS)].slice(0, MOST_REDUCED_WORDS);
  const unit = commonest.map(([, vector]) => vector.map((value) => value / Math.hypot(...vector)));
  return tsne(unit, REDUCED_DIMENSIONS).map((vector, at) => [
    commonest[at][0],
    vector.map(rounded),
  ]);
}

export function buildKnowledge(data: string, withoutEvents?: RegExp): PastKnowledge {
  const isUsed = ({ event }: SourcePost): boolean => !withoutEvents?.test(event);
  const labelled = distinct(readT26(data).filter(isUsed));
  const others = [...readT6(data, 'on-topic'), ...readIdrisi(data)].filter(isUsed);
  const texts = distinct([...labelled, ...others]).map(({ text }) => text);
  const sentences = lemmatise(corpusOf(texts)).map(({ lemmas }) => lemmas);
  const unnamed = nameRemover([...labelled, ...others], []);
  const lexicons = Object.entries(EVENTS_OF_HAZARD).map(
    ([hazard, events]) =>
      [hazard, lexiconOf(labelled.filter(({ event }) => events.test(event)).map(unnamed))] as const,
  );
  return {
    lexicons: Object.fromEntries(lexicons),
    clusters: [...brownClusters(sentences, CLUSTERS, LEAST_CLUSTERED)],
    vectors: reducedVectors(sentences),
  };
}

import { createRequire } from 'node:module';
import winkNLP, { type ItsFunction, type Model, type WinkMethods } from 'wink-nlp';
import { tokensAt } from '../../text/corpus.ts';
import { isStopWord } from '../../text/stop-words.ts';
import { Kind, kindOf } from '../../text/words.ts';
import { indices } from '../learners/rows.ts';
import type { Posts } from './table.ts';

/** A post after the preprocessing of Win and Aung (section 3.2). */
export interface LemmatisedPost {
  /** Without stop words, mentions, links and numerals. */
  lemmas: string[];
  /** The part of speech of every word. */
  tags: string[];
}

const READ_KINDS: Kind[] = [Kind.word, Kind.hashtag, Kind.number];
const done = new WeakMap<Posts['tokens'], LemmatisedPost[]>();
let tagger: WinkMethods | undefined;

function lemmatiseText(text: string): LemmatisedPost {
  // The language model is large, and the shipped classifiers never need it.
  tagger ??= winkNLP(createRequire(import.meta.url)('wink-eng-lite-web-model') as Model, ['pos']);
  // Its helpers are declared as methods, though they are made to be passed around.
  const its = tagger.its as unknown as Record<'lemma' | 'pos', ItsFunction<string>>;
  const tokens = tagger.readDoc(text).tokens();
  const lemmas = tokens
    .out(its.lemma)
    .map((lemma) => String(lemma).toLowerCase())
    .filter((lemma) => /^\p{L}/u.test(lemma) && !isStopWord(lemma));
  return { lemmas, tags: tokens.out(its.pos) };
}

/** Works from the stored tokens, so the tagger sees neither capitals nor punctuation. */
export function lemmatise({ size, tokens, terms }: Posts): LemmatisedPost[] {
  const posts =
    done.get(tokens) ??
    indices(size).map((row) => {
      const words = Array.from(tokensAt(tokens, row), (id) => terms.words[id]);
      const read = words.filter((word) => READ_KINDS.includes(kindOf(word)));
      return lemmatiseText(read.join(' ').replaceAll('#', ''));
    });
  done.set(tokens, posts);
  return posts;
}

export function bigramsOf(items: readonly (string | number)[]): string[] {
  return items.slice(1).map((item, at) => `${items[at]} ${item}`);
}

/** The distinct unigrams and bigrams of a post's lemmas. */
export function termsOf({ lemmas }: LemmatisedPost): string[] {
  return [...new Set([...lemmas, ...bigramsOf(lemmas)])];
}

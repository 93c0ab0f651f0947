import { lemmatise } from '../features/lemmas.ts';
import type { TaskPosts } from '../store/training-set.ts';
import { preparePosts } from '../training/prepare.ts';
import { buildLexicon, type LexiconEntry } from './lexicon.ts';

/** The lexicon of a task's posts, of which those labelled `informative` are one side. */
export function lexiconOfPosts(input: { given: TaskPosts; informative: string }): LexiconEntry[] {
  const { posts, originals } = preparePosts(input.given);
  const isInformative = originals.map(({ label }) => label === input.informative);
  return buildLexicon(lemmatise(posts.corpus), isInformative);
}

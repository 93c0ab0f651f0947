import type { SourcePost } from './public-sets.ts';

const WORD = /(?<![@\p{L}\p{N}_/.])#?\p{L}[\p{L}\p{N}_]*(?![\p{L}\p{N}_]|:\/\/)/gu;
/** A word with more than this share of its uses in just two events is taken for a name. */
const NAME_SHARE = 0.7;

/**
 * Returns a function that takes the names of places, storms and campaigns out of a post, so that
 * a model cannot learn them in place of the language. Words that hold one of `kept` stay.
 */
export function nameRemover(
  posts: SourcePost[],
  kept: string[],
): <Post extends SourcePost>(post: Post) => Post {
  const uses = new Map<string, Map<string, number>>();
  const keyOf = (word: string): string => word.toLowerCase().replace('#', '');
  for (const { text, event } of posts) {
    for (const word of new Set(text.match(WORD)?.map(keyOf))) {
      const byEvent = uses.get(word) ?? new Map<string, number>();
      uses.set(word, byEvent.set(event, (byEvent.get(event) ?? 0) + 1));
    }
  }
  const isName = (word: string): boolean => {
    const [most = 1, next = 0, ...rest] = [...(uses.get(word)?.values() ?? [])].sort(
      (a, b) => b - a,
    );
    const all = rest.reduce((sum, count) => sum + count, most + next);
    return most + next > NAME_SHARE * all && !kept.some((part) => word.includes(part));
  };
  return (post) => ({
    ...post,
    text: post.text.replace(WORD, (word) => (isName(keyOf(word)) ? '' : word)),
  });
}

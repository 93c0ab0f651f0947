import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** A link, or else a word with the signs that stand in for letters, as in "sh!t". */
const LINK_OR_WORD = /https?:\/\/[!-~]+|[\p{L}\d]+(?:[!$*'@][\p{L}]+)*/gu;
/** These are rude wherever they stand, as inside a hashtag. Others must be nearly the whole word. */
const RUDE_ANYWHERE =
  /f+u+c+k+|s+h+i+t+(?!a\b|ak)|b+i+t+c+h|nigg+(?:a(?!rd)|er)|fagg[eo]t|(?<!s)cunt/gi;
const ENDING = /^(?:|'?s|es|ed|ers?|ing?|en|y|z|holes?|heads?)$/i;
/** Words with a plain meaning that a report may need, and names. */
const INNOCENT =
  /^(?:[Ss]ex(?:es|y|ual)?|SEX|[Rr]ap(?:ed?|es|ist)|[Nn]egros?|NEGROS?|Dick|DICK|[Cc]um|asse)$/;

function starred(word: string): string {
  return word[0] + '*'.repeat(word.length - 1);
}

/** The matcher alone finds rude words in "retardant", "cockpit" and much of Spanish and Tagalog. */
function isRude(word: string): boolean {
  if (INNOCENT.test(word) || !/^\p{L}/u.test(word)) return false;
  return matcher
    .getAllMatches(word)
    .some(({ startIndex, endIndex }) => startIndex === 0 && ENDING.test(word.slice(endIndex + 1)));
}

/** Leaves the first letter of each profanity or slur in English, and stars out the rest. */
export function maskProfanity(text: string): string {
  return text.replace(LINK_OR_WORD, (word) => {
    if (word.includes('/')) return word;
    return isRude(word) ? starred(word) : word.replace(RUDE_ANYWHERE, starred);
  });
}

import stopWords from 'natural/lib/natural/util/stopwords.js';

const POST_FILLERS =
  `rt via mt amp im i'm it's its don't dont can't cant didn't won't isn't i've i'll
  that's you're we're they're there's just not no so will when why u ur lol oh ok`.split(/\s+/);

const STOP_WORDS = new Set([...stopWords.words, ...POST_FILLERS]);

/** Whether a token is an English function word or a filler common in posts. */
export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

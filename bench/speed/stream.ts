import { DAY, HOUR } from '../../core/present/format.ts';
import { pick, type Random, seededRandom } from '../../core/random.ts';
import { readCrisisLex } from '../eval/datasets.ts';
import { WordChain } from './word-chain.ts';

export interface StreamPost {
  time: number;
  author: string;
  text: string;
}

const START = Date.UTC(2019, 2, 4);
const SPAN = 7 * DAY;
const RETWEET_SHARE = 0.1;
/** The share of words given a new ending, so that the vocabulary keeps growing as a real one does. */
const RARE_WORD_SHARE = 0.005;
const INCIDENT_DECAY = 3 * HOUR;

const letters = (count: number, random: Random): string =>
  Array.from({ length: count }, () => pick('abcdefghijklmnopqrstuvwxyz', random)).join('');

/**
 * A week of generated posts for timing: chatter with a daily rhythm, and one incident for each
 * CrisisLexT26 event. The words are real and the texts are new; only retweets repeat.
 */
export function* generateStream(data: string, size: number, seed: number): Generator<StreamPost> {
  const random = seededRandom(seed);
  const offTopic = readCrisisLex(data, 'T6').flatMap(({ posts }) =>
    posts.filter(({ label }) => label === 'off-topic'),
  );
  const chatter = new WordChain(offTopic.map(({ text }) => text));
  const incidents = readCrisisLex(data, 'T26').map(({ posts }) => ({
    chain: new WordChain(posts.map(({ text }) => text)),
    onset: START + DAY / 2 + random() * (SPAN - DAY),
  }));
  const account = (): string => `user${Math.floor((size / 3) * random() ** 3)}`;
  const vary = (word: string): string => {
    if (word.startsWith('http')) return `https://t.co/${letters(10, random)}`;
    if (word.startsWith('@')) return `@${account()}`;
    return random() < RARE_WORD_SHARE ? word + letters(3, random) : word;
  };

  let previous: StreamPost | undefined;
  for (let index = 0; index < size; index++) {
    const even = (index / size) * SPAN;
    const time = START + Math.floor(even + 2 * HOUR * Math.sin((2 * Math.PI * even) / DAY));
    if (previous && random() < RETWEET_SHARE) {
      yield { time, author: account(), text: `RT @${previous.author}: ${previous.text}` };
      continue;
    }
    const incident = incidents.find(
      ({ onset }) => time >= onset && random() < 0.6 * Math.exp((onset - time) / INCIDENT_DECAY),
    );
    const words = (incident?.chain ?? chatter).compose(8, random);
    yield (previous = { time, author: account(), text: words.map(vary).join(' ') });
  }
}

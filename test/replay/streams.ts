import type { BackgroundFile } from '../../core/bursts/background/background.ts';
import { timelineOf } from '../../core/bursts/detector/timeline.ts';
import { profileNamed } from '../../core/bursts/profile.ts';
import { eventsOf } from '../../core/bursts/review/events.ts';
import { type PassInput, replayIncidents, replayTopics } from '../../core/bursts/watch/pass.ts';
import { shareTerms, watchShare } from '../../core/bursts/watch/watch-everything.ts';
import { HOUR, MINUTE } from '../../core/present/format.ts';
import { pick, type Random, seededRandom } from '../../core/random.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { voiceOf } from '../../core/text/voices.ts';

export const START = Date.UTC(2020, 0, 6);
export const at = (hours: number) => START + hours * HOUR;

export interface Post {
  text: string;
  time: number;
  author: string;
}

const SYLLABLES = 'ba ko mi tu ne sa ri vo pu ze'.split(' ');
const WORDS = SYLLABLES.flatMap((a) =>
  SYLLABLES.flatMap((b) => ['k', 'm', 'p'].map((c) => a + b + c)),
);

/** Five made-up words, some far commoner than others. */
export function chatter(random: Random) {
  return Array.from({ length: 5 }, () => WORDS[Math.floor(WORDS.length * random() ** 2)]).join(' ');
}

/** Chatter that begins with one of these phrases. */
export function saying(...phrases: string[]) {
  return (random: Random) => `${pick(phrases, random)} and ${chatter(random)}`;
}

/** Posts that arrive at random from one hour to another, so many a minute, each by a new author. */
export function flow(
  from: number,
  to: number,
  perMinute: number,
  write = chatter,
  seed = 1,
): Post[] {
  const random = seededRandom(seed + Math.round(1000 * (from + 7 * to + 13 * perMinute)));
  const wait = () => Math.ceil((-Math.log(1 - random()) * MINUTE) / perMinute);
  const posts: Post[] = [];
  for (let time = at(from) + wait(); time < at(to); time += wait()) {
    posts.push({ time, text: write(random), author: `u${Math.floor(random() * 1e9)}` });
  }
  return posts;
}

interface Setup {
  outages?: { start: number; end: number }[];
  background?: BackgroundFile;
  shares?: number;
}

const unwatched = () => undefined;

/** The tasks of a replay of every term, one after another on this thread. */
function everyTermPass({ posts, outages, background }: PassInput, count: number) {
  const { tokens, terms } = posts;
  const { subjects, shares } = shareTerms({ tokens, terms, count });
  const timeline = timelineOf(posts, outages);
  const bursts = shares.flatMap((share) =>
    watchShare({ tokens, terms, subjects, share, timeline, background }, unwatched),
  );
  return replayIncidents({ bursts, posts, subjects, timeline });
}

/** Replays posts with no case and no classifier. */
export function replayed(
  posts: Post[],
  profileName: string,
  { outages = [], background, shares = 1 }: Setup = {},
) {
  const corpus = corpusOf(posts.map(({ text }) => text));
  const profile = profileNamed(profileName);
  const columns = {
    seq: Uint32Array.from(posts, (_, row) => row),
    time: Float64Array.from(posts, ({ time }) => time),
    voice: Uint32Array.from(posts, ({ author }) => voiceOf(author, false, 0)),
    retweet: new Uint8Array(posts.length),
  };
  const input = { posts: { ...corpus, ...columns }, profile, outages, background };
  const { alerts } =
    profile.watch === 'everything' ? everyTermPass(input, shares) : replayTopics(input, unwatched);
  const events = eventsOf({ alerts, profile });
  return { alerts, events, notified: events.flatMap(({ notification }) => notification ?? []) };
}

const REAL_FIRES = [
  'Huge fire near the highway at Marlow, thick smoke and crews evacuating homes',
  'Firefighters battling an out of control fire on Ridge Road, residents told to leave',
  'Large fire burning behind the school, fire trucks everywhere, road closed',
];
const OTHER_FIRES = [
  'this new mixtape is straight fire lol',
  'our striker is on fire tonight, what a game',
  'they should fire the coach after that loss',
];

/** A day of chatter with a burst about a real fire at hour 10, and a figurative one at hour 16. */
export function dayOfFires() {
  const numbered = (texts: string[]) => (random: Random) =>
    `${pick(texts, random)} ${Math.floor(random() * 1000)}`;
  return [
    ...flow(0, 26, 1),
    ...flow(10, 10.5, 1.5, numbered(REAL_FIRES)),
    ...flow(16, 16.15, 2, numbered(OTHER_FIRES)),
  ];
}

import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { DateTime } from 'luxon';
import Papa from 'papaparse';
import { isoTime } from '../../core/present/format.ts';
import { seededRandom, shuffle } from '../../core/random.ts';
import { tweetIdAt } from '../../core/sample/tweet-id.ts';
import { readCrisisLex } from '../eval/datasets.ts';
import type { BenchSettings } from './settings.ts';
import { generateStream, type StreamPost } from './stream.ts';

const CACHE = '.cache/bench';
/** The peer trains its classifier on this many posts in each run. */
const PEER_LABELS = 2000;

type InputSettings = Pick<BenchSettings, 'data' | 'posts' | 'seed'>;

async function cached(name: string, lines: () => Iterable<string>): Promise<string> {
  const path = join(CACHE, name);
  if (existsSync(path)) return path;
  await mkdir(CACHE, { recursive: true });
  await pipeline(lines(), createWriteStream(`${path}.part`, { highWaterMark: 1 << 20 }));
  await rename(`${path}.part`, path);
  return path;
}

export function csvArchive({ data, posts, seed }: InputSettings): Promise<string> {
  return cached(`posts-${posts}-${seed}.csv`, function* () {
    yield 'id,created_at,author,text\n';
    let serial = 0;
    for (const { time, author, text } of generateStream(data, posts, seed)) {
      const second = isoTime(time - (time % 1000));
      yield `${Papa.unparse([[tweetIdAt(time, serial++), second, author, text]])}\n`;
    }
  });
}

/** About 1.5 KB, with the fields that the streaming API gave every tweet. */
function asTweet({ time, author, text }: StreamPost, serial: number): object {
  const id = tweetIdAt(time, serial);
  const created = DateTime.fromMillis(time, { zone: 'UTC', locale: 'en-US' });
  const created_at = created.toFormat('EEE LLL dd HH:mm:ss ZZZ yyyy');
  const fields = (names: string, value: unknown): object =>
    Object.fromEntries(names.split(' ').map((name) => [name, value]));
  const user = {
    id_str: author.slice(4),
    name: author,
    screen_name: author,
    location: 'Somewhere',
    description: text.toUpperCase(),
    created_at,
    ...fields('followers_count friends_count listed_count favourites_count statuses_count', serial),
    ...fields('protected verified geo_enabled contributors_enabled default_profile', false),
    ...fields('profile_link_color profile_text_color profile_background_color', '1DA1F2'),
    ...fields('profile_image_url profile_banner_url', `https://example.org/images/${id}.jpg`),
    ...fields('url utc_offset time_zone following notifications', null),
  };
  return {
    created_at,
    id: Number(id),
    id_str: id,
    text,
    source: '<a href="https://example.org" rel="nofollow">A phone</a>',
    ...fields('in_reply_to_status_id in_reply_to_status_id_str in_reply_to_screen_name', null),
    user,
    ...fields('geo coordinates place contributors', null),
    ...fields('quote_count reply_count retweet_count favorite_count', 0),
    ...fields('truncated is_quote_status favorited retweeted', false),
    entities: fields('hashtags urls user_mentions symbols', []),
    lang: 'en',
    timestamp_ms: String(time),
  };
}

export function jsonLinesArchive({ data, posts, seed }: InputSettings): Promise<string> {
  return cached(`posts-${posts}-${seed}.jsonl`, function* () {
    let serial = 0;
    for (const post of generateStream(data, posts, seed)) {
      yield `${JSON.stringify(asTweet(post, serial++))}\n`;
    }
  });
}

export function labelledPosts(data: string): Promise<string> {
  return cached('labelled.csv', () => {
    const rows = readCrisisLex(data, 'T26')
      .flatMap(({ posts }) => posts)
      .map(({ text, informativeness }) => ({
        text,
        label: informativeness === 'Related and informative' ? 'informative' : 'other',
      }));
    return [Papa.unparse(shuffle(rows, seededRandom(1)).slice(0, PEER_LABELS))];
  });
}

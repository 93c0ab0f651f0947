import { expect, test } from 'vitest';
import { csv, ID, idAt, ISO_NOON, NOON, read, TWITTER_NOON } from './support.ts';

const OTHER = idAt(NOON - 60_000);
const link = (id: string) => `https://twitter.com/ana/status/${id}`;
const [id, text, author] = [ID, 'Roads &amp; rails', 'ana'];
const SECONDS = NOON / 1000;
const PLACE = { lat: -33.5, lon: 15.25 };

test.each([
  [
    'twarc-csv',
    {
      id,
      text: 'Roads &amp;\\nrails',
      created_at: ISO_NOON,
      'author.username': author,
      'public_metrics.retweet_count': 0,
      'referenced_tweets.retweeted.id': OTHER,
      'geo.coordinates.coordinates': '[15.25, -33.5]',
    },
    { text: 'Roads &\nrails', retweet: true, ...PLACE },
  ],
  [
    'twarc-json2csv',
    {
      id,
      text,
      created_at: TWITTER_NOON,
      parsed_created_at: '',
      user_screen_name: author,
      tweet_type: 'quote',
      retweet_or_quote_id: OTHER,
      coordinates: '15.25 -33.5',
    },
    { retweet: false, ...PLACE },
  ],
  [
    'hydrator',
    {
      coordinates: '15.25,-33.5',
      created_at: TWITTER_NOON,
      id,
      reweet_id: OTHER,
      retweet_screen_name: 'bo',
      text,
      user_screen_name: author,
    },
    { retweetOf: OTHER, retweetedAuthor: 'bo', ...PLACE },
  ],
  [
    'twitter-archive-csv',
    {
      tweet_id: id,
      timestamp: '2021-02-03 12:00:05 +0000',
      text,
      retweeted_status_id: '',
      retweeted_status_timestamp: '',
    },
    { author: undefined },
  ],
  [
    'tags',
    {
      id_str: '1.35694E+18',
      from_user: author,
      text,
      created_at: TWITTER_NOON,
      time: '03/02/2021 13:00:05',
      user_location: 'NA',
      status_url: link(id),
    },
    {},
  ],
  [
    'twint',
    {
      id,
      date: '2021-02-03',
      time: '14:00:05',
      timezone: '+0300',
      username: author,
      tweet: text,
      geo: '1,2,20km',
    },
    {},
  ],
  [
    'rtweet',
    {
      status_id: `x${id}`,
      created_at: '2021-02-03 12:00:05',
      screen_name: author,
      text,
      is_retweet: 'TRUE',
      coords_coords: '15.25 -33.5',
    },
    { retweet: true, ...PLACE },
  ],
  [
    'twitwi',
    { id, timestamp_utc: `${SECONDS}.0`, local_time: '', user_screen_name: author, text },
    { text },
  ],
  [
    'meltwater',
    {
      Date: '03-Feb-2021 03:00PM',
      'Hit Sentence': text,
      Influencer: '@ana',
      'Tweet Id': `"${id}"`,
      Language: 'French',
    },
    { lang: 'fr' },
  ],
  [
    'dmi-tcat',
    {
      id,
      time: SECONDS,
      created_at: '2021-02-03 12:00:05',
      from_user_name: author,
      text,
      lat: -33.5,
      lng: 15.25,
    },
    { text, ...PLACE },
  ],
  [
    '4cat',
    {
      id,
      thread_id: id,
      timestamp: '2021-02-03 12:00:05',
      body: text,
      author,
      is_retweet: 'yes',
      long_lat: '15.25,-33.5',
    },
    { retweet: true, ...PLACE },
  ],
  [
    'brandwatch',
    {
      'Query Id': 1,
      Date: '2021-02-03 23:00:05.0',
      Url: link(id),
      'Full Text': text,
      Author: author,
      'Thread Entry Type': 'share',
      'X Repost of': link(OTHER),
    },
    { retweetOf: OTHER },
  ],
  [
    'nodexl',
    {
      'Vertex 1': author,
      Tweet: text,
      'Tweet Date (UTC)': '2/3/2021 12:00',
      'Imported ID': id,
      'In-Reply-To Tweet ID': OTHER,
    },
    { replyTo: OTHER },
  ],
  [
    'csv',
    { Datetime: '2021-02-03 12:00:05+00:00', 'Tweet Id': id, Text: text, Username: author },
    {},
  ],
])('%s is recognised and read', async (format, row, more) => {
  const preamble = format === 'brandwatch' ? 'Report:,Mentions\r\nBrand:,Floods\r\n\r\n' : '';
  expect(await read(preamble + csv(row))).toMatchObject({
    format,
    posts: [{ id, time: NOON, author, text: 'Roads & rails', ...more }],
  });
});

test('rows that an early twarc-csv wrote for referenced tweets are not posts', async () => {
  const row = {
    id,
    text: '"a\\nb"',
    created_at: ISO_NOON,
    'author.username': author,
    'public_metrics.retweet_count': 0,
    referenced_tweets: '',
    type: '',
  };
  expect(await read(csv(row, { ...row, id: OTHER, type: 'quoted' }))).toMatchObject({
    texts: ['a\nb'],
    skips: [[3, 'context for another post']],
  });
});

test("the midnights of Twitter's oldest archived posts are dates", async () => {
  const row = {
    tweet_id: '1234567890',
    timestamp: '2009-05-01 00:00:00 +0000',
    text,
    retweeted_status_timestamp: '',
  };
  expect((await read(csv(row))).posts).toMatchObject([
    { time: Date.UTC(2009, 4, 1), dateOnly: true },
  ]);
});

test('a rounded id is recovered from its link, and reported where there is none', async () => {
  const rounded = `${id.slice(0, 15)}0000`;
  const { posts, notes } = await read(
    csv(
      { id: rounded, text, url: link(id) },
      { id: '1.3569355E+018', text, url: link(id) },
      { id: '1,35694E+18', text, url: '' },
      { id: OTHER, text, url: link(OTHER) },
    ),
  );
  expect(posts.map((post) => [post.id, post.idState])).toEqual([
    [id, undefined],
    [id, undefined],
    ['1,35694E+18', 'damaged'],
    [OTHER, undefined],
  ]);
  expect(notes).toMatch(/2 posts had a rounded id.*recovered.*1 post had a rounded id/);
});

test('a link to some other post does not replace an id', async () => {
  expect((await read(csv({ id, text, url: link(OTHER) }))).posts).toMatchObject([
    { id, time: NOON },
  ]);
});

import { describe, expect, test } from 'vitest';
import { ID, idAt, ISO_NOON, jsonLines, NOON, read, tweet, TWITTER_NOON } from './support.ts';

const WHOLE = `${'The levee on the east bank is holding. '.repeat(5)}Stay off the bridge.`;
const STUB = `${WHOLE.slice(0, 120)}…`;
const OTHER = idAt(NOON - 60_000);

describe('API v1.1', () => {
  const plain = tweet(1, 'Smoke on the ridge');

  test.each([
    ['lines', jsonLines(plain)],
    ['an array', JSON.stringify([plain], null, 2)],
    ['an array that never closes', `[\n,${JSON.stringify(plain)}\n`],
    ['a search page', JSON.stringify({ statuses: [plain], search_metadata: {} })],
    ['a premium page', JSON.stringify({ results: [plain] }, null, 1)],
    [
      'keys in any order, with unknown ones',
      jsonLines({ novel: [1], ...Object.fromEntries(Object.entries(plain).reverse()) }),
    ],
  ])('is read from %s', async (_, content) => {
    expect(await read(content)).toMatchObject({
      format: 'twitter-v1',
      posts: [{ id: ID, time: NOON, author: 'watcher1', text: 'Smoke on the ridge' }],
      skips: [],
    });
  });

  test('a retweet takes the whole text of its original, which is kept as context', async () => {
    const original = tweet(2, STUB, { truncated: true, extended_tweet: { full_text: WHOLE } });
    const { posts } = await read(
      jsonLines(tweet(1, `RT @watcher2: ${STUB}`, { retweeted_status: original })),
    );
    expect(posts).toMatchObject([
      {
        text: `RT @watcher2: ${WHOLE}`,
        retweet: true,
        cut: false,
        retweetOf: original.id_str,
        context: [{ text: WHOLE }],
      },
    ]);
  });

  test('a typed "RT" is no retweet, and text with no whole version is marked as cut', async () => {
    const { posts } = await read(
      jsonLines(tweet(1, 'RT @a: hello'), tweet(2, STUB, { truncated: true })),
    );
    expect(posts).toMatchObject([
      { retweet: false, cut: false },
      { text: STUB, cut: true },
    ]);
  });

  test('entities are decoded once, and offsets play no part after an emoji', async () => {
    const urls = [
      { indices: [9, 21], unwound: { url: 'https://example.org/map', title: 'Road map' } },
    ];
    const { posts } = await read(
      jsonLines(tweet(1, '🔥 &amp;lt; https://t.co/a &gt;', { entities: { urls } })),
    );
    expect(posts).toMatchObject([
      {
        text: '🔥 &lt; https://t.co/a >',
        links: ['https://example.org/map'],
        linkTitles: ['Road map'],
      },
    ]);
  });

  test('coordinates are longitude first, and geo latitude first', async () => {
    const { posts } = await read(
      jsonLines(
        tweet(1, 'a', { coordinates: { coordinates: [15, -33] } }),
        tweet(2, 'b', { geo: { coordinates: [-33, 15] } }),
      ),
    );
    expect(posts).toMatchObject([
      { lat: -33, lon: 15 },
      { lat: -33, lon: 15 },
    ]);
  });

  test('notices, broken lines and blank lines do not stop the rest', async () => {
    const cut = JSON.stringify(tweet(9, 'lost'));
    const { texts, skips } = await read(
      jsonLines(
        { delete: { status: {} } },
        tweet(1, 'a'),
        '\r',
        cut.slice(0, 30),
        tweet(2, 'b'),
        cut.slice(0, -1),
        { limit: { track: 4 } },
        tweet(3, 'c'),
      ),
    );
    expect(texts).toEqual(['a', 'b', 'c']);
    expect(skips).toEqual([
      [1, 'delete notice'],
      [4, 'not valid JSON'],
      [6, 'not valid JSON'],
      [7, 'rate-limit notice'],
    ]);
  });

  test('a numeric id keeps its last digits', async () => {
    const line = `{"id": ${ID}, "created_at": "${TWITTER_NOON}", "text": "\\"n\\": ${ID},", "user": {"id_str": "7", "screen_name": "a"}}`;
    expect((await read(line)).posts).toMatchObject([{ id: ID, text: `"n": ${ID},` }]);
  });
});

describe('API v2', () => {
  const original = { id: OTHER, author_id: '2', text: STUB, note_tweet: { text: WHOLE } };
  const users = [
    { id: '1', username: 'ana' },
    { id: '2', username: 'bo' },
  ];
  const reference = { type: 'retweeted', id: OTHER };
  const retweet = {
    id: ID,
    author_id: '1',
    created_at: ISO_NOON,
    text: `RT @bo: ${STUB}`,
    referenced_tweets: [reference],
  };
  const includes = { users, tweets: [original] };

  test.each([
    ['a page', { data: [retweet], includes, errors: [{ title: 'Not Found' }] }],
    ['a stream', { data: retweet, includes, matching_rules: [] }],
    [
      'a flat line',
      {
        ...retweet,
        author: users[0],
        referenced_tweets: [{ ...reference, ...original, author: users[1] }],
      },
    ],
  ])('%s joins a retweet with its long original, which is not a post', async (_, record) => {
    expect(await read(jsonLines(record))).toMatchObject({
      format: 'twitter-v2',
      posts: [{ id: ID, time: NOON, author: 'ana', text: `RT @bo: ${WHOLE}`, retweetOf: OTHER }],
    });
  });

  test('a retweet whose original is missing is marked as cut', async () => {
    expect((await read(JSON.stringify([retweet]))).posts).toMatchObject([
      { author: '1', text: retweet.text, retweet: true, retweetedAuthor: 'bo', cut: true },
    ]);
  });
});

test.each([
  ['with its wrapper', (post: object) => ({ tweet: post })],
  ['from 2019, without', (post: object) => post],
])('an X archive %s marks retweets by their prefix', async (_, wrap) => {
  const post = {
    id_str: ID,
    created_at: TWITTER_NOON,
    retweeted: false,
    full_text: `RT @bo: ${STUB}`,
  };
  expect(
    await read(`window.YTD.tweets.part0 = ${JSON.stringify([wrap(post)], null, 2)}`),
  ).toMatchObject({
    format: 'x-archive',
    posts: [{ id: ID, retweet: true, retweetedAuthor: 'bo', cut: true }],
  });
});

test('Zeeschuimer finds the author in either place, and keeps a post without one', async () => {
  const item = (result: object) => ({
    id: 1,
    source_platform: 'twitter.com',
    data: {
      rest_id: ID,
      core: { user_results: { result } },
      legacy: { full_text: 'a', created_at: TWITTER_NOON },
      quoted_status_result: { result: { __typename: 'TweetTombstone' } },
    },
  });
  const { posts } = await read(
    jsonLines(
      item({ core: { screen_name: 'new' } }),
      item({ legacy: { screen_name: 'old' } }),
      item({}),
    ),
  );
  expect(posts.map(({ id, author }) => [id, author])).toEqual([
    [ID, 'new'],
    [ID, 'old'],
    [ID, undefined],
  ]);
});

const bare = { text: 'Roads & rails', time: NOON };
const record = { text: bare.text, createdAt: '2021-02-03T13:00:05.0000+01:00', langs: ['en'] };
const uri = 'at://did:plc:x/app.bsky.feed.post/k';

test.each([
  [
    'grailbird',
    `Grailbird.data.tweets_2021_02 = \n${JSON.stringify([tweet(1, 'Roads &amp; rails', { created_at: '2021-02-03 12:00:05 +0000', geo: {} })])}`,
    { id: ID },
  ],
  [
    'mongodb',
    jsonLines({
      _id: { $oid: 'f' },
      id: { $numberLong: ID },
      created_at: { $date: ISO_NOON },
      text: 'Roads &amp; rails',
      user: { screen_name: 'a' },
    }),
    { id: ID },
  ],
  [
    'snscrape',
    `{"_type":"snscrape.modules.twitter.Tweet","id":${ID},"inReplyToTweetId":${OTHER},"date":"${ISO_NOON}","rawContent":"Roads &amp; rails","renderedContent":"no"}`,
    { id: ID, replyTo: OTHER },
  ],
  [
    'gnip',
    jsonLines({
      verb: 'post',
      id: `tag:search.twitter.com,2005:${ID}`,
      postedTime: ISO_NOON,
      actor: {},
      body: 'Ro…',
      long_object: { body: 'Roads &amp; rails' },
      geo: { coordinates: [-33, 15] },
    }),
    { id: ID, lat: -33, lon: 15 },
  ],
  [
    'bluesky',
    jsonLines({ feed: [{ post: { uri, author: { handle: 'a.example' }, record }, reason: {} }] }),
    { id: uri, author: 'a.example', retweet: false },
  ],
  [
    'jetstream',
    jsonLines({
      did: 'did:plc:x',
      time_us: NOON * 1000,
      commit: {
        operation: 'create',
        collection: 'app.bsky.feed.post',
        rkey: 'k',
        record: { ...record, createdAt: '0000-01-01T00:00:00Z' },
      },
    }),
    { id: uri, lang: 'en' },
  ],
  [
    'mastodon',
    jsonLines({
      id: 7,
      created_at: ISO_NOON,
      account: { acct: 'a' },
      content: '<p>Roads &amp; <a href="x"><span>rails</span></a></p>',
    }),
    { id: '7' },
  ],
  ['twitter-v1-enveloped', jsonLines({ _index: 'a', _source: tweet(1, bare.text) }), { id: ID }],
  ['json', jsonLines({ _source: { message: bare.text, when: NOON / 1000 } }), {}],
  ['json', jsonLines({ collected: { items: [{ text: bare.text, date: ISO_NOON }] } }), {}],
  ['json', `{"tweet_id":{"0":${ID}},"text":{"0":"Roads & rails"},"likes":{"0":NaN}}`, { id: ID }],
])('%s is recognised and read', async (format, content, more) => {
  expect(await read(content)).toMatchObject({ format, posts: [{ ...bare, ...more }] });
});

test('NaN and a last comma are forgiven anywhere but inside a text', async () => {
  const text = 'Gauge says "NaN", [1,] or Infinity';
  const written = JSON.stringify(tweet(1, text, { coordinates: { coordinates: [7, 7] } }));
  const { posts } = await read(written.replace('[7,7]', '[NaN, -Infinity,],'));
  expect(posts.map((post) => [post.text, post.lat])).toEqual([[text, undefined]]);
});

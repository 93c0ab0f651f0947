import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import { originalRecord } from '../../core/archive/original.ts';
import { listSources, skippedRecords } from '../../core/archive/sources.ts';
import { withdrawSource } from '../../core/archive/withdraw.ts';
import { sql } from '../../core/case/sql.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { addLabels } from '../../core/labels/store.ts';
import { caseOf } from '../support/cases.ts';
import { scratchFolder } from '../support/scratch.ts';
import {
  csv,
  ID,
  idAt,
  importInto,
  ISO_NOON,
  jsonLines,
  NOON,
  storedPosts,
  tweet,
  TWITTER_NOON,
  zipOf,
} from './support.ts';

test('every record is accounted for, and a second import changes nothing', async () => {
  const theCase = await caseOf();
  const quoting = tweet(2, 'half an emoji \ud83d and a \0 NUL', {
    quoted_status: tweet(8, 'quoted'),
  });
  const limit = (track: number) => ({ limit: { track } });
  const content = jsonLines(limit(5), tweet(1, 'a'), '{"cut', quoting, tweet(1, 'a'), limit(12));
  const sha256 = createHash('sha256').update(content).digest('hex');
  const skipped = { 'rate-limit notice': 2, 'not valid JSON': 1 };
  expect(await importInto(theCase, { 'stream.txt': content })).toMatchObject({
    posts: 2,
    files: [
      {
        name: 'stream.txt',
        sha256,
        format: 'twitter-v1',
        records: 6,
        kept: 2,
        duplicates: 1,
        skipped,
      },
    ],
  });
  const posts = await storedPosts(theCase);
  expect(posts[1].text).toBe('half an emoji \ufffd and a \0 NUL');
  expect(await skippedRecords(theCase, 1, { reason: 'not valid JSON' })).toMatchObject([
    { position: 3, line: 3 },
  ]);
  expect(await theCase.all(sql`SELECT time, missed FROM limit_notices`)).toEqual([
    { time: NOON, missed: 5 },
    { time: NOON, missed: 7 },
  ]);
  expect(await theCase.all(sql`SELECT text FROM context_posts`)).toEqual([{ text: 'quoted' }]);
  expect(
    await theCase.value(
      sql`SELECT list(position ORDER BY position) FROM occurrences WHERE seq = 0`,
    ),
  ).toEqual([2, 5]);
  expect(await originalRecord(theCase, 1)).toMatchObject({
    position: 4,
    written: JSON.stringify(quoting),
  });

  const again = await importInto(theCase, { 'renamed.json': content });
  expect(again.files).toMatchObject([{ source: 1, records: 6, kept: 0, duplicates: 3, skipped }]);
  expect(await storedPosts(theCase)).toEqual(posts);
  const sources = await listSources(theCase);
  expect(sources.map(({ copy }) => readFileSync(join(theCase.dir, copy), 'utf8'))).toEqual([
    content,
  ]);
});

test('posts are merged on sound ids only', async () => {
  const rounded = (text: string) => ({ id: `${ID.slice(0, 15)}0000`, text });
  const damaged = { id: '1.35694E+18', text: 'RT @a: same' };
  const { files } = await importInto(await caseOf(), {
    'first.csv': 'id,text\n1,Smoke\n2,Ash',
    'row numbers.csv': 'id,text\n1,Rain\n2,Hail\n2,Wind',
    'damaged.csv': csv(damaged, damaged),
    'some rounded.csv': csv(
      rounded('a'),
      rounded('b'),
      ...[1, 2, 3].map((n) => ({ id: idAt(NOON, n), text: 'c' })),
    ),
    'same ids.json': jsonLines(tweet(1, 'c, in full'), tweet(4, 'd')),
    'no ids.csv': 'text\nHelp us\nHelp us',
    'no ids, saved again.csv': 'Text\r\nHelp us\r\nHelp us\r\nNew',
  });
  expect(files.map(({ kept, duplicates }) => [kept, duplicates])).toEqual([
    [2, 0],
    [3, 0],
    [2, 0],
    [5, 0],
    [1, 1],
    [2, 0],
    [1, 2],
  ]);
});

test('an X archive is read from all its parts, and nothing private is copied', async () => {
  const theCase = await caseOf();
  const script = (name: string, ...items: object[]) =>
    `window.YTD.${name} = ${JSON.stringify(items, null, 2)}`;
  const post = (serial: number, full_text: string) => ({
    tweet: { id_str: idAt(NOON, serial), created_at: TWITTER_NOON, full_text },
  });
  const whole = `${'The creek is rising fast. '.repeat(20)}Leave now.`;
  const zip = await zipOf({
    'data/account.js': script('account.part0', {
      account: { username: 'ana', email: 'ana@example.org' },
    }),
    'data/like.js': script('like.part0', {
      like: { tweetId: ID, fullText: 'Someone else wrote this' },
    }),
    'data/note-tweet.js': script('note_tweet.part0', {
      noteTweet: { createdAt: ISO_NOON, core: { text: whole } },
    }),
    'data/tweets-part1.js': script('tweets.part1', post(3, 'Late')),
    'data/tweets.js': script(
      'tweets.part0',
      post(1, 'Same second'),
      post(2, `@bo ${whole.slice(0, 270)}…`),
    ),
    'data/tweets_media/1.jpg': 'picture',
  });
  const { passedOver } = await importInto(theCase, { 'mine.zip': zip });
  expect((await storedPosts(theCase)).map(({ author, text }) => `${author}: ${text}`)).toEqual([
    'ana: Late',
    'ana: Same second',
    `ana: @bo ${whole}`,
  ]);
  expect(passedOver.map(({ name }) => name)).toEqual([
    'mine.zip/data/account.js',
    'mine.zip/data/like.js',
  ]);
  expect(readdirSync(join(theCase.dir, 'sources'))).toHaveLength(3);
});

test('a folder brings its archives, their companions and their labels', async () => {
  const [theCase, folder] = [await caseOf(), scratchFolder()];
  mkdirSync(join(folder, 'v2'));
  const files = {
    'Flood-event_description.json': '{"name":"Flood"}',
    'Flood-tweets_labeled.csv': `Tweet ID, Tweet Text, Type\n"${ID}","Smoke",Caution\n`,
    'notes.txt': 'Collected in a hurry, on a laptop.',
    'v2/data_1.json': JSON.stringify([
      { id: idAt(NOON, 2), author_id: '9', created_at: ISO_NOON, text: 'b' },
    ]),
    'v2/users_1.json': JSON.stringify({ users: [{ id: '9', username: 'bo' }] }),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  await importArchives(theCase, [folder], {}, quietJob());
  expect(await storedPosts(theCase)).toMatchObject([{ text: 'Smoke' }, { author: 'bo' }]);
  expect(
    (await listSources(theCase)).flatMap(({ eventDescription }) => eventDescription ?? []),
  ).toEqual(['{"name":"Flood"}']);

  await importArchives(
    theCase,
    [join(folder, 'Flood-tweets_labeled.csv')],
    { labels: { kind: 'type' } },
    quietJob(),
  );
  expect(await theCase.all(sql`SELECT task, seq, label FROM current_labels`)).toEqual([
    { task: 'kind', seq: 0, label: 'Caution' },
  ]);
});

test('our own JSON lines keep keys that turn up late, and import twice', async () => {
  const theCase = await caseOf();
  const post = (id: number) => ({
    id: `${id}`,
    time: null,
    author: null,
    text: 'a &amp; b ',
    retweet: false,
  });
  const files = {
    'view.jsonl': jsonLines(...Array.from({ length: 600 }, (_, id) => post(id)), {
      ...post(600),
      lang: 'es',
    }),
  };
  await importInto(theCase, files);
  expect((await importInto(theCase, files)).files).toMatchObject([
    { format: 'afterword', duplicates: 601 },
  ]);
  expect((await storedPosts(theCase))[600]).toMatchObject({ text: 'a &amp; b ', lang: 'es' });
});

test('one bad file among several imports none', async () => {
  const theCase = await caseOf();
  await expect(importInto(theCase, { 'good.csv': 'text\nSmoke', 'bad.csv': '' })).rejects.toThrow(
    'bad.csv: the file is empty.',
  );
  expect(await storedPosts(theCase)).toEqual([]);
  expect(readdirSync(theCase.dir).filter((name) => /sources|incoming/.test(name))).toEqual([]);
});

describe('withdrawing', () => {
  test('a source can be imported again with another zone, under new numbers', async () => {
    const theCase = await caseOf();
    const files = { 'local.csv': 'date,text\n2021-02-03 21:00:05,Smoke' };
    await importInto(theCase, files, { collector: 'The shire', labels: { kind: 'text' } });
    await theCase.write('label', {}, (transaction) =>
      addLabels(transaction, { task: 'kind', how: 'post', seqs: [0], labels: 'Smoke', who: 'ana' }),
    );
    await expect(importInto(theCase, files, { timezone: 'Asia/Tokyo' })).rejects.toThrow(
      'Withdraw source 1 first',
    );
    expect(await withdrawSource(theCase, 'local.csv', 'wrong zone', quietJob())).toMatchObject({
      removed: 1,
      staying: 0,
    });
    await importInto(theCase, files, { timezone: 'Asia/Tokyo' });
    expect(await storedPosts(theCase)).toMatchObject([{ seq: 1, source: 2, time: NOON }]);
    expect(await listSources(theCase)).toMatchObject([{ id: 2, collector: 'The shire' }]);
    expect(await theCase.all(sql`FROM current_labels WHERE seq = 1`)).toMatchObject([
      { label: 'Smoke', how: 'post', who: 'ana' },
    ]);
    expect(await theCase.value(sql`SELECT details FROM log WHERE action = 'withdraw'`)).toContain(
      'wrong zone',
    );
  });

  test('posts that another source holds stay, in order, as that source has them', async () => {
    const theCase = await caseOf();
    const row = (serial: number) => ({
      id: idAt(NOON, serial),
      text: 'right',
      note: 'wrong column',
    });
    await importInto(
      theCase,
      { 'misread.csv': csv(row(1), row(2), row(3)) },
      { map: { text: 'note' } },
    );
    await importInto(theCase, {
      'b.json': jsonLines(tweet(3, 'three'), tweet(4, 'four'), tweet(1, 'one')),
      'c.json': jsonLines(tweet(1, 'uno')),
    });
    expect(await withdrawSource(theCase, 1, '', quietJob())).toMatchObject({
      removed: 1,
      staying: 2,
    });
    expect(await storedPosts(theCase)).toMatchObject([
      { seq: 0, text: 'one', source: 2, position: 3 },
      { seq: 2, text: 'three', source: 2, position: 1 },
      { seq: 3, text: 'four' },
    ]);
    expect(await listSources(theCase)).toMatchObject([
      { kept: 3, duplicates: 0 },
      { kept: 0, duplicates: 1 },
    ]);
    await withdrawSource(theCase, 2, '', quietJob());
    expect(await storedPosts(theCase)).toMatchObject([{ seq: 0, text: 'uno', source: 3 }]);
  });
});

test('keys that one JSON file might have had are not demanded of the next', async () => {
  const theCase = await caseOf();
  const exported = { id: idAt(NOON, 1), time: ISO_NOON, author: 'a', text: 'One', retweet: false };
  const reordered = { text: 'Two', id: idAt(NOON, 2), time: ISO_NOON, author: 'b', retweet: false };
  await importInto(theCase, { 'a.jsonl': jsonLines(exported), 'b.jsonl': jsonLines(reordered) });
  expect((await storedPosts(theCase)).map(({ text }) => text)).toEqual(['One', 'Two']);
});

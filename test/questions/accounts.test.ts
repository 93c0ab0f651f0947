import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import { listOfficialEntries } from '../../core/bursts/official/entries.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { MINUTE } from '../../core/present/format.ts';
import { describeAnswers, reachQueries } from '../../core/present/questions/accounts.ts';
import { exportNetwork } from '../../core/questions/accounts/network.ts';
import { addOfficialAccounts, officialAccounts } from '../../core/questions/accounts/official.ts';
import { reachOf } from '../../core/questions/accounts/reach.ts';
import { suggestAccounts } from '../../core/questions/accounts/suggest.ts';
import { enterWarnings, officialMessages } from '../../core/questions/accounts/warnings.ts';
import { countPosts } from '../../core/search/selection.ts';
import { caseOf, START } from '../support/cases.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

const conversation = () =>
  caseOf([
    { author: 'ValleyPolice', text: 'Flood warning for the lower town' },
    { author: 'ann', text: 'RT @ValleyPolice: Flood warning for the lower town' },
    { author: 'ann', text: '@valleypolice is the bridge open?' },
    { author: 'bob', text: 'Where do we take pets, @ValleyPolice?' },
    { author: 'ValleyPolice', text: '@ann yes, until six' },
    { author: 'cy', text: 'Thank you @ValleyPolice' },
    { author: 'bob', text: 'RT @ValleyPolice: Evacuate Quay Street now' },
    { author: 'cy', text: 'RT @ValleyPolice: The flood warning has been lifted' },
  ]);

test('an account is the same however it is typed, and is no longer suggested once named', async () => {
  const theCase = await conversation();
  expect(await suggestAccounts(theCase)).toMatchObject([{ name: 'ValleyPolice', posts: 5 }]);
  await addOfficialAccounts(theCase, [
    ' @ValleyPolice',
    'valleypolice',
    'https://x.com/VALLEYPOLICE?s=1',
  ]);
  expect(await officialAccounts(theCase)).toEqual(['valleypolice']);
  expect(await suggestAccounts(theCase)).toEqual([]);
});

test('each figure of an account’s reach equals the posts that it leads to', async () => {
  const theCase = await conversation();
  const figures = { retweets: 3, mentions: 3, questions: 2, answered: 1 };
  expect(await reachOf(theCase, 'valleypolice')).toMatchObject(figures);
  for (const [figure, query] of Object.entries(reachQueries('valleypolice'))) {
    expect(await countPosts(theCase, { query })).toBe({ ...figures, unanswered: 1 }[figure]);
  }
});

test('without the account’s own posts, a question is not called unanswered', async () => {
  expect(describeAnswers(await reachOf(await caseOf(['@council any news?']), 'council'))).toBe(
    'cannot be told',
  );
});

test('a warning known only from a retweet is entered as "no later than", once', async () => {
  const theCase = await conversation();
  expect(await enterWarnings(theCase, 'valleypolice')).toBe(3);
  expect(await enterWarnings(theCase, 'valleypolice')).toBe(0);
  expect(await listOfficialEntries(theCase)).toMatchObject([
    { time: START, kind: 'warning', noLaterThan: false },
    { time: START + 6 * MINUTE, kind: 'warning', noLaterThan: true },
    { time: START + 7 * MINUTE, kind: 'all-clear', noLaterThan: true },
  ]);
});

test('a retweet that embeds its original gives the true time', async () => {
  const theCase = await caseOf();
  const original = {
    id_str: '11',
    created_at: 'Mon Jan 06 00:00:00 +0000 2020',
    text: 'Flood warning',
    user: { screen_name: 'agency' },
  };
  const retweet = {
    id_str: '12',
    created_at: 'Mon Jan 06 00:30:00 +0000 2020',
    text: 'RT @agency: Flood warning',
    user: { screen_name: 'ann' },
    retweeted_status: original,
  };
  await importArchives(theCase, [scratchFile('a.jsonl', JSON.stringify(retweet))], {}, quietJob());
  expect(await officialMessages(theCase, 'agency')).toMatchObject([
    { first: START, noLaterThan: false },
  ]);
});

async function gexfOf(theCase: Awaited<ReturnType<typeof caseOf>>, redact = false) {
  const path = join(scratchFolder(), 'network.gexf');
  await exportNetwork(theCase, path, { query: '', redact }, quietJob());
  return readFileSync(path, 'utf8');
}

test('the network has a weighted tie for each pair and kind', async () => {
  const gexf = await gexfOf(await conversation());
  const names = new Map(
    [...gexf.matchAll(/<node id="(\d+)" label="@(.*?)"/g)].map(([, id, name]) => [id, name]),
  );
  const ties = [
    ...gexf.matchAll(/source="(\d+)" target="(\d+)" kind="(\w+)".*weight="(\d+)"/g),
  ].map(([, from, to, kind, weight]) => `${names.get(from)} ${kind} ${names.get(to)} ${weight}`);
  expect(ties.sort()).toEqual([
    ...['ann', 'bob', 'cy'].flatMap((name) => [
      `${name} mention valleypolice 1`,
      `${name} retweet valleypolice 1`,
    ]),
    'valleypolice mention ann 1',
  ]);
});

test('a name stays text in the network, and only official ones survive redaction', async () => {
  const theCase = await caseOf([{ author: 'Tom & "<Jerry>"', text: 'RT @agency: ask @someone' }]);
  expect(await gexfOf(theCase)).toContain('label="@tom &amp; &quot;&lt;jerry&gt;&quot;"');
  await addOfficialAccounts(theCase, ['agency']);
  const redacted = await gexfOf(theCase, true);
  expect(redacted).toContain('@agency');
  expect(redacted).not.toMatch(/jerry|someone/i);
});

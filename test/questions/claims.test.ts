import { beforeAll, expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import type { Case } from '../../core/case/case.ts';
import { sql } from '../../core/case/sql.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { analysis } from '../../core/questions/analysis.ts';
import { historyOf, spreadChart } from '../../core/questions/claims/history.ts';
import {
  addClaim,
  changeClaim,
  claimNumbered,
  removeClaim,
} from '../../core/questions/claims/register.ts';
import { suggestClaims } from '../../core/questions/claims/suggest.ts';
import { messagesAmong } from '../../core/questions/spread/messages.ts';
import { countPosts } from '../../core/search/selection.ts';
import { caseOf } from '../support/cases.ts';
import { scratchFile } from '../support/scratch.ts';
import { at, floodArchive, ONSET } from './flood.ts';

let flood: Case;
beforeAll(async () => {
  flood = await caseOf();
  await importArchives(flood, [floodArchive()], {}, quietJob());
});

const history = async (theCase: Case, id: number) =>
  historyOf(theCase, await claimNumbered(theCase, id));
const claimsSection = async () =>
  (await analysis.sections(flood)).find(({ id }) => id === 'claims')!;

test('a doubted subject and a pledge are suggested, and the report rules on neither', async () => {
  expect((await suggestClaims(flood)).slice(0, 2)).toMatchObject([
    { seed: 'subject', query: 'crocodile', posts: 8, doubts: 2 },
    { seed: 'pledge', query: '"for every retweet we will donate 1 to the town"', posts: 4 },
  ]);
  expect(await claimsSection()).toMatchObject({
    findings: [{ text: expect.stringContaining('nobody has ruled') }],
    blocks: [{ rows: { length: 2 } }, { kind: 'quote' }],
  });
});

test('a claim has its first sighting, a correction that is no question, and no verdict until given', async () => {
  const id = await addClaim(flood, 'A crocodile is loose', 'crocodile');
  const traced = await history(flood, id);
  expect(traced).toMatchObject({
    verdict: null,
    repeating: 6,
    disputing: 2,
    firstSighting: { time: at(ONSET + 70) },
    firstCorrection: { author: 'ranger' },
    repeatedAfter: 3,
  });
  expect((await spreadChart(flood, traced)).series.map(({ y }) => y)).toEqual([
    [1, 2, 3, 4, 5, 6],
    [1, 2],
  ]);
  expect((await suggestClaims(flood)).map(({ query }) => query)).not.toContain('crocodile');

  await changeClaim(flood, id, { verdict: 'false' });
  await changeClaim(flood, id, { note: 'The zoo has counted its animals' });
  expect((await claimsSection()).findings[0].text).toBe(
    'The claim “A crocodile is loose”, which the analyst rules false, was passed on in 6 posts, first in this archive on 7 Jan 2020, 02:10 (UTC); 3 came after it was first disputed.',
  );
  await removeClaim(flood, id);
  await expect(countPosts(flood, { query: `disputing:${id}` })).rejects.toThrow(`no claim ${id}`);
});

test('a reply can dispute a claim, and the analyst can name any post as its correction', async () => {
  const theCase = await caseOf();
  const rows = [
    'id,created_at,author,text,in_reply_to_status_id',
    '1,2020-01-06T00:00:00Z,a,They say the old bridge has gone tonight,',
    '2,2020-01-06T00:01:00Z,council,All crossings are open,',
    '3,2020-01-06T00:02:00Z,b,That is not true,1',
    '4,2020-01-06T00:03:00Z,c,Fake,1',
    '5,2020-01-06T00:04:00Z,d,Fake tan on sale,',
  ];
  await importArchives(theCase, [scratchFile('replies.csv', rows.join('\n'))], {}, quietJob());
  expect(await suggestClaims(theCase)).toMatchObject([{ seed: 'doubted', posts: 1, doubts: 2 }]);
  const id = await addClaim(theCase, 'The bridge has gone', 'bridge');
  expect(await history(theCase, id)).toMatchObject({ disputing: 2, firstCorrection: { id: '3' } });
  await changeClaim(theCase, id, { correction: 1 });
  expect(await history(theCase, id)).toMatchObject({
    disputing: 3,
    firstCorrection: { id: '2' },
    correctionIsNamed: true,
  });
  await expect(changeClaim(theCase, id, { query: `disputing:${id}` })).rejects.toThrow(
    'cannot use',
  );
});

test('a retweet cut short counts with the message that it starts', async () => {
  const whole = 'The sports hall on Quay Street is open for anyone who needs a dry bed';
  const theCase = await caseOf([
    { text: whole, author: 'council' },
    `RT @council: ${whole}`,
    'RT @council: The sports hall on Quay Street is open for anyo…',
    'RT @council: The sports hall on Quay Street is closed until furt…',
  ]);
  expect(await messagesAmong(theCase, sql`true`, 10)).toMatchObject([
    { text: whole, account: 'council', posts: 3, retweets: 2, noLaterThan: false },
    { posts: 1, noLaterThan: true },
  ]);
});

test('a much-repeated denial leads to the rumour that it denies', async () => {
  const thrice = (text: string) => [text, text, text];
  const theCase = await caseOf([
    ...thrice('The Quay Street school has collapsed with children inside'),
    ...thrice('Sandbags are ready at the depot on Quay Street'),
    ...thrice('Rumours that the Quay Street school collapsed are false'),
  ]);
  expect(await suggestClaims(theCase)).toMatchObject([
    {
      title: 'The Quay Street school has collapsed with children inside',
      query: 'quay street school collapsed',
      posts: 6,
      doubts: 3,
    },
    { seed: 'copied' },
  ]);
});

import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { addOfficialAccounts } from '../../core/questions/accounts/official.ts';
import { analysis } from '../../core/questions/analysis.ts';
import { addClaim } from '../../core/questions/claims/register.ts';
import { coverageOf } from '../../core/questions/coverage/coverage.ts';
import { saveTopic } from '../../core/questions/topics/topics.ts';
import { caseOf } from '../support/cases.ts';
import { scratchFile } from '../support/scratch.ts';

async function caseFrom(path: string) {
  const theCase = await caseOf();
  await importArchives(theCase, [path], {}, quietJob());
  return theCase;
}

test('coverage names the missing fields, the languages and what the collector says', async () => {
  const rows = [
    'Tweet ID, Tweet Text',
    '390000000000000001,The river has come over the wall and the whole street is under water',
    '390000000000000002,El río se ha desbordado y toda la calle está bajo el agua',
  ];
  const path = scratchFile('town-tweets_labeled.csv', rows.join('\n'));
  const description = {
    size: { kw_collection: 900, geo_collection: null },
    keywords: ['#town', 'river', '#town'],
  };
  writeFileSync(join(dirname(path), 'town-event_description.json'), JSON.stringify(description));
  const { support, languages, collections } = await coverageOf(await caseFrom(path));
  expect(support.map(({ title }) => title)).toEqual(
    expect.arrayContaining(['authors unknown', 'a sample only', 'not all English']),
  );
  expect(languages).toMatchObject([
    { name: 'English', share: 0.5 },
    { name: 'Spanish', share: 0.5 },
  ]);
  expect(collections).toMatchObject([{ keywords: ['#town', 'river'], total: 900, kept: 2 }]);
});

const TEXTS = [
  'fake flood',
  ...[1, 2, 3, 4, 5].map((n) => `RT @agency: flood warning for the town${'!'.repeat(n)}`),
];

test.each([
  ['undated', ['text', ...TEXTS].join('\n'), 'This review covers 6 posts, all undated.'],
  [
    'dated by the day',
    ['date,text', ...TEXTS.map((text, day) => `2020-01-1${day},${text}`)].join('\n'),
    'The posts run from 10 Jan 2020 to 15 Jan 2020',
  ],
])('every section can be written for posts that are authorless and %s', async (_, csv, opening) => {
  const theCase = await caseFrom(scratchFile('posts.csv', csv));
  await addOfficialAccounts(theCase, ['agency']);
  await addClaim(theCase, 'A flood', 'flood');
  await saveTopic(theCase, { name: 'Flood', query: 'flood' });
  const sections = await analysis.sections(theCase);
  expect(sections.map(({ id }) => id)).toEqual([
    'coverage',
    'topics',
    'claims',
    'officials',
    'repeated',
    'amplified',
  ]);
  expect(JSON.stringify(sections[0])).toContain(opening);
  expect(JSON.stringify(sections.map(({ findings }) => findings))).not.toMatch(
    /NaN|undefined|Invalid|1970/,
  );
});

test('an empty case has nothing to say', async () => {
  const theCase = await caseOf();
  await analysis.run!(theCase, undefined as never, quietJob());
  expect(await analysis.sections(theCase)).toEqual([]);
  expect(await coverageOf(theCase)).toMatchObject({ posts: 0, gaps: [], support: [] });
});

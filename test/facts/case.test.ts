import { afterAll, expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import { sql } from '../../core/case/sql.ts';
import { analysis } from '../../core/facts/analysis.ts';
import { ensureExtracted } from '../../core/facts/extract.ts';
import { infoboxOf } from '../../core/facts/infobox/infobox.ts';
import { judgeValue } from '../../core/facts/infobox/verdicts.ts';
import { addPages } from '../../core/facts/store/pages.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { stopWorkers } from '../../core/jobs/pool.ts';
import { changeGazetteer } from '../../core/places/local-places.ts';
import { placesOfPosts } from '../../core/places/map.ts';
import { caseOf } from '../support/cases.ts';
import { scratchFile } from '../support/scratch.ts';

afterAll(stopWorkers);

async function extracted(name: string, content: string) {
  const theCase = await caseOf();
  await importArchives(theCase, [scratchFile(name, content)], {}, quietJob());
  await ensureExtracted(theCase, quietJob());
  return theCase;
}

const leads = async (...args: Parameters<typeof infoboxOf>) =>
  Object.fromEntries(
    (await infoboxOf(...args)).rows.map(({ attribute, lead }) => [attribute, lead?.value]),
  );

test('an empty case has no infobox and no section', async () => {
  const theCase = await caseOf();
  await ensureExtracted(theCase, quietJob());
  expect(await leads(theCase, 'general')).toEqual({});
  expect(await analysis.sections(theCase)).toEqual([]);
});

test('undated posts with no authors give an infobox, and a pin is logged and reported', async () => {
  const texts = [
    '7.1 quake at a depth of 30 km',
    'Magnitude 7.1 quake kills 8',
    '8 dead in quake',
    '4.2 quake at a depth of 5 km',
    '4.3 quake with depth 5 km',
    'Quake leaves 3 dead',
  ];
  const theCase = await extracted('posts.csv', ['text', ...texts].join('\n'));
  // The commonest depth is that of the aftershocks.
  expect(await leads(theCase, 'earthquake')).toEqual({ magnitude: 7.1, depth_km: 30, deaths: 8 });
  await judgeValue(theCase, { attribute: 'deaths', value: 3, verdict: 'pinned' });
  const [{ findings }] = await analysis.sections(theCase);
  expect(findings[0].text).toBe(
    'By the end of this archive, posts reported 3 dead. Posts put the magnitude at 7.1.',
  );
  const logged = await theCase.value<string>(sql`SELECT details FROM log WHERE action = 'verdict'`);
  expect(JSON.parse(logged)).toMatchObject({ attribute: 'deaths', value: 3, verdict: 'pinned' });
});

test('link titles count as pages, and the three layers of the map stay apart', async () => {
  const link = {
    url: 'https://t.co/a',
    expanded_url: 'https://news.test/a',
    title: 'Flood leaves 6 missing',
  };
  const post = {
    data: [
      {
        id: '1',
        text: 'Flood kills 2 in Calgary https://t.co/a',
        author_id: '9',
        entities: { urls: [link] },
        geo: { coordinates: { type: 'Point', coordinates: [-115.35, 51.09] } },
      },
    ],
    includes: { users: [{ id: '9', username: 'ann', location: 'London, Ontario' }] },
  };
  const theCase = await extracted('posts.jsonl', JSON.stringify(post));
  expect(await leads(theCase, 'flood', 'posts')).toEqual({ deaths: 2 });
  expect(await leads(theCase, 'flood', 'pages')).toEqual({ missing: 6 });
  const places = await placesOfPosts(theCase, sql`true`, { most: 5 });
  expect(Object.fromEntries(places.map(({ layer, id }) => [layer, id]))).toEqual({
    mention: 'Calgary, Alberta, Canada',
    geotag: 'Canmore, Alberta, Canada',
    profile: 'London, Ontario, Canada',
  });
});

test('a faulty gazetteer or page is refused with its cause, and adds nothing', async () => {
  const theCase = await caseOf();
  const add = (content: string) =>
    changeGazetteer(theCase, { path: scratchFile('g.csv', content) });
  await expect(add('name,lat,lon\nA,1,2\nB,151,-33')).rejects.toThrow(
    'g.csv: line 3: "151" is not a latitude',
  );
  await expect(add('name,size\nA,1')).rejects.toThrow(
    'needs the columns name, latitude and longitude',
  );
  const pages = [scratchFile('a.txt', '4 dead'), scratchFile('b.pdf', '%PDF-1.7')];
  await expect(addPages(theCase, pages)).rejects.toThrow('b.pdf: this is not a web page');
  expect(
    await theCase.all(sql`SELECT name FROM local_places UNION SELECT name FROM saved_pages`),
  ).toEqual([]);
});

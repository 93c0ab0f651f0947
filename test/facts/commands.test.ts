import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { archiveOf } from '../support/cases.ts';
import { afterword, afterwordJson } from '../support/cli.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { STORM } from './storm.ts';

const dir = join(scratchFolder(), 'case');
const infobox = (...options: string[]) => afterwordJson('extract', dir, ...options).infobox;

beforeAll(() => void afterwordJson('import', dir, archiveOf(STORM)));

test('extract leads with the last sound toll, and keeps places apart', () => {
  const { deaths, storm_category, ...rest } = infobox();
  expect(deaths).toMatchObject({
    value: 75,
    authors: 2,
    mostFrequent: 900,
    sources: ['Officials'],
  });
  expect(deaths.history.map(({ value }) => value)).toEqual([52, 11, 4, 900, 19, 75]);
  expect(deaths.history[3]).toMatchObject({ posts: 13, authors: 1, time: '2020-01-06T00:08:00Z' });
  expect(Object.fromEntries(deaths.places.map(({ place, value }) => [place, value]))).toEqual({
    Haiti: 52,
    Cuba: 11,
    'Florida, United States': 19,
  });
  expect(storm_category.value).toBe(4);
  expect(Object.keys(rest)).toEqual(['homes_destroyed', 'areas_affected']);
});

test('a value’s query finds its posts, which carry their facts and places', () => {
  const { stdout } = afterword(
    'search',
    dir,
    'fact:deaths=52/Haiti named:haiti',
    '--format',
    'jsonl',
  );
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(rows).toHaveLength(2);
  expect(rows[0]).toMatchObject({
    facts: [{ attribute: 'deaths', value: 52 }],
    places: [{ text: 'Haiti' }],
  });
});

test('a rejected value gives way, and a value that nobody gave is refused', () => {
  afterwordJson('facts', 'reject', dir, 'deaths', '75', '--reason', 'retracted');
  expect(infobox().deaths.value).not.toBe(75);
  const { status, stderr } = afterword('facts', 'pin', dir, 'deaths', '76');
  expect([status, stderr]).toEqual([1, 'afterword: Nothing in this case gives deaths as 76.\n']);
});

test('a saved page and an added attribute fill the infobox', () => {
  const page =
    '<html><title>Mona</title><body><nav>9 dead</nav><p>Officials said 210 people were injured and 14 bridges collapsed.</p>';
  const bridges = {
    name: 'bridges',
    title: 'Bridges down',
    type: 'integer',
    counts: ['bridges'],
    needs: 'both',
    after: ['collapsed'],
  };
  afterwordJson('facts', 'pages', dir, scratchFile('page.html', page));
  afterwordJson(
    'facts',
    'schema',
    dir,
    '--set',
    scratchFile('schema.json', JSON.stringify(bridges)),
  );
  const fromPages = infobox('--from', 'pages');
  expect(fromPages).toMatchObject({ injured: { value: 210, pages: 1 }, bridges: { value: 14 } });
  expect(Object.keys(fromPages)).toEqual(['injured', 'bridges']);
});

test('a local gazetteer puts a place on the exported map', () => {
  afterwordJson(
    'gazetteer',
    dir,
    scratchFile('local.csv', "Our places\n\nPlace;Latitude;LONG\nQuillby Flat;25,71;80°15'W\n"),
  );
  const path = join(scratchFolder(), 'map.geojson');
  afterwordJson('places', dir, '--within', 'florida', '-o', path);
  const { features } = JSON.parse(readFileSync(path, 'utf8'));
  expect(features.map(({ properties }) => [properties.name, properties.posts])).toEqual([
    ['Florida', 3],
    ['Miami', 3],
    ['Quillby Flat', 1],
  ]);
  expect(features[2].geometry).toEqual({ type: 'Point', coordinates: [-80.25, 25.71] });
});

test('an unknown hazard is wrong usage', () => {
  expect(afterword('extract', dir, '--hazard', 'locusts').status).toBe(2);
});

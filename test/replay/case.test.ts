import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { importArchives } from '../../core/archive/import.ts';
import { analysis } from '../../core/bursts/analysis.ts';
import { keepBackground, saveBackground } from '../../core/bursts/background/store.ts';
import { messageText } from '../../core/bursts/notification/eml.ts';
import { messageOf } from '../../core/bursts/notification/message.ts';
import { readOfficialEntries } from '../../core/bursts/official/read.ts';
import { profileNamed, profileSchema } from '../../core/bursts/profile.ts';
import { eventsOf } from '../../core/bursts/review/events.ts';
import { momentOf } from '../../core/bursts/review/moment.ts';
import { alertPosts } from '../../core/bursts/review/selections.ts';
import { listEvents, summarise } from '../../core/bursts/review/summary.ts';
import { markEvent } from '../../core/bursts/review/verdicts.ts';
import { replayCase } from '../../core/bursts/runs/replay.ts';
import { listRuns } from '../../core/bursts/runs/store.ts';
import { hazardNamed } from '../../core/hazards/hazards.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { declareOutage } from '../../core/questions/gaps/rulings.ts';
import { countPosts } from '../../core/search/selection.ts';
import { caseOf } from '../support/cases.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { at, dayOfFires, flow } from './streams.ts';

const job = quietJob();
const theCase = await caseOf(dayOfFires());
const replay = (name: string) => replayCase(theCase, { profile: profileNamed(name) }, job);

async function caseFrom(csv: string) {
  const made = await caseOf();
  await importArchives(made, [scratchFile('posts.csv', csv)], {}, job);
  return made;
}

test.each(['fire', 'any'])('every figure leads to its own posts, under %s', async (profile) => {
  const run = await replay(profile);
  for (const alert of run.alerts.filter((_, index) => index % 7 === 0)) {
    expect(await countPosts(theCase, alertPosts(run, alert))).toBe(alert.posts);
  }
  const { rows } = await listEvents(theCase, run, { list: 'all', page: 1, pageSize: 100 });
  for (const row of rows) expect(await countPosts(theCase, row.posts)).toBe(row.postCount);
  const { histogram, daily } = await summarise(theCase, run);
  const longest = rows.toSorted((a, b) => b.alerts - a.alerts)[0];
  expect(await countPosts(theCase, histogram!.series[0].posts!.at(-1)!)).toBe(longest.postCount);
  for (const { y, posts } of daily.series) expect(await countPosts(theCase, posts![0]!)).toBe(y[0]);
});

test('the player shows nothing from after its time', async () => {
  const run = await replay('fire');
  expect(await momentOf(theCase, run, at(9))).toMatchObject({
    standing: [],
    notifications: 0,
    posts: [],
  });
  const { standing, notifications, posts } = await momentOf(theCase, run, at(10.25));
  expect(notifications).toBe(1);
  expect(standing[0].alert.level).toBe('red');
  expect(
    Math.max(...posts.map(({ time }) => time!), ...standing.map(({ alert }) => alert.time)),
  ).toBeLessThanOrEqual(at(10.25));
});

test('classified posts alone raise the real fire and not the other burst', async () => {
  const run = await replayCase(
    theCase,
    { profile: { ...profileNamed('fire'), watch: 'classified' } },
    job,
  );
  expect(eventsOf(run)).toMatchObject([{ notification: { level: 'red' } }]);
  expect(run.alerts[0].time).toBeLessThan(at(10.5));
});

test('a redacted message names no author', async () => {
  const run = await replay('fire');
  const message = await messageOf(theCase, run, eventsOf(run)[0], job);
  const { author } = message.posts[0];
  expect(await messageText(theCase, message, { redact: false })).toContain(author);
  expect(await messageText(theCase, message, { redact: true })).not.toContain(author);
});

test('a saved background is kept in the case that uses it', async () => {
  const path = join(scratchFolder(), 'usual.json');
  await saveBackground(theCase, path, job);
  const background = await keepBackground(theCase, path);
  const run = await replayCase(theCase, { profile: profileNamed('fire'), background }, job);
  const byShare = ({ alerts }: typeof run) => alerts.filter(({ kind }) => kind === 'share').length;
  expect(byShare(run)).toBeLessThan(byShare(await replay('fire')));
});

test('a region keeps posts by coordinates, then by place, and the unlocated if asked', async () => {
  const rows = ['-33,151,', '51,0,Sydney', ',,"Sydney, NSW"', ',,New Brunswick', ',,'];
  const located = await caseFrom(
    [
      'created_at,text,lat,lon,place',
      ...rows.map((row, i) => `2020-01-06T00:0${i}:00Z,fire ${i},${row}`),
    ].join('\n'),
  );
  const replayed = async (keepUnlocated: boolean) => {
    const region = {
      box: { south: -38, west: 141, north: -28, east: 154 },
      names: ['nsw', 'Sydney'],
      keepUnlocated,
    };
    const profile = profileSchema.parse({ keywords: [{ word: 'fire' }], region });
    return (await replayCase(located, { profile }, job)).replayed;
  };
  expect([await replayed(false), await replayed(true)]).toEqual([2, 3]);
});

test('one real report that many people copy is notified', async () => {
  const copied = flow(
    6,
    6.3,
    2,
    () => 'Huge bushfire near the highway, crews are evacuating homes',
  );
  const run = await replayCase(
    await caseOf([...flow(0, 7, 1), ...copied]),
    { profile: profileNamed('fire') },
    job,
  );
  expect(eventsOf(run)).toMatchObject([{ notification: { level: expect.any(String) } }]);
});

test("a rare keyword's few posts do not speak for a burst about something else", async () => {
  const places = ['Marlow', 'Ridge Road', 'the dam', 'the highway'];
  const doubtful = places.map((place, i) => ({
    time: at(16.1 + i / 100),
    text: `Forest fire near ${place}, crews on scene`,
  }));
  const run = await replayCase(
    await caseOf([...dayOfFires(), ...doubtful]),
    { profile: profileNamed('fire') },
    job,
  );
  expect(eventsOf(run)[1]).toMatchObject({
    terms: expect.arrayContaining(['forest fire']),
    notification: null,
  });
});

describe('a review', () => {
  test('runs the hazard and every word once, and again after an outage is declared', async () => {
    const reviewed = await caseOf(dayOfFires());
    const review = () => analysis.run!(reviewed, hazardNamed('wildfire'), job);
    await review();
    await review();
    expect((await listRuns(reviewed)).map(({ profile }) => profile.name)).toEqual(['fire', 'any']);
    const sections = await analysis.sections(reviewed);
    expect(sections.map(({ id }) => id)).toEqual(['first-reports', 'alerts', 'timeline']);
    expect(sections[1].findings[0].text).toMatch(/notified a duty officer once; 1 other event/);

    await declareOutage(reviewed, { start: '2020-01-06 09:00', end: '2020-01-06 12:00', note: '' });
    expect((await analysis.sections(reviewed)).every(({ stale }) => stale)).toBe(true);
    await review();
    const alerts = (await analysis.sections(reviewed)).find(({ id }) => id === 'alerts')!;
    expect(alerts.findings[0].text).toMatch(/would not have notified anyone/);
  });

  test('claims no missed events while quiet ones are not judged', async () => {
    const reviewed = await caseOf(dayOfFires());
    const run = await replayCase(reviewed, { profile: profileNamed('fire') }, job);
    const mark = (isNotified: boolean, verdict: 'real' | 'false') => {
      const event = eventsOf(run).find(({ notification }) => !!notification === isNotified);
      return markEvent(reviewed, run, event, verdict);
    };
    const finding = async () => (await analysis.sections(reviewed))[1].findings[0].text;
    expect(await finding()).toContain('1 of them because the posts seemed to use its words');
    await mark(true, 'real');
    expect(await finding()).toMatch(/kept quiet about, 0 proved real, with 1 not yet judged\.$/);
    await mark(false, 'false');
    expect(await finding()).toMatch(/\(1 real, 0 false\) and missed 0 real events\.$/);
  });

  test('has nothing to say of an empty or an undated case', async () => {
    for (const silent of [
      await caseOf(),
      await caseFrom('text\nfire on the hill\nsmoke in the valley'),
    ]) {
      await analysis.run!(silent, hazardNamed('wildfire'), job);
      expect(await analysis.sections(silent)).toEqual([]);
    }
  });
});

describe('an official timeline', () => {
  const read = (text: string) =>
    readOfficialEntries(scratchFile('official.csv', text), 'Australia/Sydney');
  const expected = [
    { time: Date.parse('2020-01-13T03:05Z'), kind: 'warning', noLaterThan: false },
    { time: Date.parse('2020-02-01T22:00Z'), kind: 'all-clear', noLaterThan: false },
  ];

  test.each([
    'time,kind,label\n2020-01-13 14:05,warning,Leave now\n2020-02-02 09:00,all-clear,Safe',
    'Fire log\n\nDate;Time;TYPE;Details\n13/01/2020;2:05 pm;Emergency Warning;Leave now\n;;;\n02/02/2020;09:00;All Clear;Safe',
    'When\tWhat\n2020-01-13T03:05Z\tEvacuation order\n2 Feb 2020 9:00\tWarning lifted',
    'Time (UTC),Kind\n2020-01-13 03:05,warning\n2020-02-01 22:00,all_clear',
    'Time (Australia/Perth),Kind\n2020-01-13 11:05,warning\n2020-02-02 06:00,all clear',
    'time,timezone,kind\n2020-01-13 03:05,UTC,warning\n2020-02-02 06:00,Australia/Perth,all clear',
    '2020-01-13 14:05,warning,Leave now\n2020-02-02 09:00,all-clear,Safe',
  ])('is read as people save it: %j', async (text) => {
    expect(await read(text)).toMatchObject(expected);
  });

  test.each([
    ['kind,label\nwarning,Leave', /no column is called "time"/],
    ['time,kind\nsoon,warning', /official.csv: line 2: "soon" is not a time/],
    ['time,kind\n2020-01-13,warning', /no time of day/],
    ['time,kind\n01/02/2020 10:00,warning', /day first or month first/],
  ])('%j is refused with its cause', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });
});

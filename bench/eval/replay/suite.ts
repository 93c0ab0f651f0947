import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { NO_FILTER, profileNamed, withRules } from '../../../core/bursts/profile.ts';
import { type AlertEvent, eventsOf, largestFirst } from '../../../core/bursts/review/events.ts';
import { replayCase } from '../../../core/bursts/runs/replay.ts';
import type { Run } from '../../../core/bursts/runs/store.ts';
import type { Case } from '../../../core/case/case.ts';
import { hazardOf } from '../../../core/hazards/guess.ts';
import { quietJob } from '../../../core/jobs/job.ts';
import { HOUR, MINUTE, SECOND } from '../../../core/present/format.ts';
import { type Row, type Suite, withImported, withScratch } from '../suite.ts';
import { quietWeek } from './quiet-week.ts';

/** A notification this soon after an episode's last post still belongs to it. */
const GRACE = 10 * MINUTE;
const NAPA_QUAKE = Date.parse('2014-08-24T10:20:44Z');
const SANDY_RETURNS = Date.parse('2012-10-30T14:00:00Z');
const BLASTS = [
  { name: 'West Texas', folder: '2013_West_Texas_Explosion', time: '2013-04-18T00:50:00Z' },
  { name: 'Boston', folder: '2013_Boston_Bombings', time: '2013-04-15T18:49:00Z' },
];

interface Episode {
  start: string;
  end: string;
  real: boolean;
}

function replay(theCase: Case, profile: string): Promise<Run> {
  return replayCase(theCase, { profile: profileNamed(profile) }, quietJob());
}

function t6(data: string, folder: string): string {
  return join(data, 'crisislex', 'data', 'CrisisLexT6', folder, `${folder}-ontopic_offtopic.csv`);
}

function notificationTimes(events: AlertEvent[]): number[] {
  return events.flatMap(({ notification }) => notification?.time ?? []);
}

/** Every notification but the first of a real fire is false, a repeat too. */
function scoreSeason(run: Run, fires: Episode[]): { delays: number[]; wrong: number } {
  const times = notificationTimes(eventsOf(run));
  const delays = fires.flatMap((fire) => {
    const [start, end] = [Date.parse(fire.start), Date.parse(fire.end)];
    const first = times.find((time) => time >= start && time <= end + GRACE);
    return first === undefined ? [] : first - start;
  });
  return { delays, wrong: times.length - delays.length };
}

async function season(data: string): Promise<Row[]> {
  const episodes = JSON.parse(
    readFileSync(join(data, 'season', 'episodes.json'), 'utf8'),
  ) as Episode[];
  const fires = episodes.filter(({ real }) => real);
  const run = await withImported([join(data, 'season', 'season.csv')], (theCase) =>
    replay(theCase, 'fire'),
  );
  const { delays, wrong } = scoreSeason(run, fires);
  const unfiltered = scoreSeason({ ...run, profile: withRules(run.profile, NO_FILTER) }, fires);
  const [test, found] = ['Season (baseline: no filter)', delays.length];
  const minutes = (times: number[]): string => (median(times) / MINUTE).toFixed(1);
  return [
    {
      test,
      measure: `fires notified, of ${fires.length}`,
      paper: 16,
      baseline: unfiltered.delays.length,
      ours: found,
      target: '19 or more',
      met: found >= 19,
    },
    {
      test,
      measure: 'false notifications',
      paper: 5,
      baseline: unfiltered.wrong,
      ours: wrong,
      target: '2 or fewer',
      met: wrong <= 2,
    },
    {
      test,
      measure: "median minutes from a fire's start",
      baseline: minutes(unfiltered.delays),
      ours: minutes(delays),
    },
  ];
}

async function napa(data: string): Promise<Row[]> {
  const run = await withImported([join(data, 'napa', 'earthquake.csv')], (theCase) =>
    replay(theCase, 'earthquake'),
  );
  const times = notificationTimes(eventsOf(run));
  const before = times.filter((time) => time < NAPA_QUAKE).length;
  const seconds = ((times[before] ?? Infinity) - NAPA_QUAKE) / SECOND;
  return [
    {
      test: 'Napa',
      measure: 'seconds to the notification',
      ours: seconds,
      target: '90 or fewer',
      met: seconds <= 90,
    },
    {
      test: 'Napa',
      measure: 'notifications before the quake',
      ours: before,
      target: 0,
      met: before === 0,
    },
  ];
}

async function quiet(data: string, rounds: number): Promise<Row> {
  const { alerts, replayed } = await withScratch((dir) => {
    const path = join(dir, 'week.csv');
    writeFileSync(path, quietWeek(data, rounds));
    return withImported([path], (theCase) => replay(theCase, 'any'));
  });
  const red = alerts.filter(({ level }) => level === 'red').length;
  const measure = `red alerts under any (${alerts.length} at any level)`;
  return {
    test: `Shuffled week of ${replayed} posts`,
    measure,
    ours: red,
    target: 0,
    met: red === 0,
  };
}

function blast(
  data: string,
  { name: test, folder, time }: (typeof BLASTS)[number],
): Promise<Row[]> {
  const isExplosion = ({ terms, end }: AlertEvent): boolean =>
    end >= Date.parse(time) && terms.some((term) => /^explosions?$/.test(term));
  return withImported([t6(data, folder)], async (theCase) => {
    const events = eventsOf(await replay(theCase, (await hazardOf(theCase)).profile));
    const minutes = ((events.find(isExplosion)?.start ?? Infinity) - Date.parse(time)) / MINUTE;
    const rank = largestFirst(eventsOf(await replay(theCase, 'any'))).findIndex(isExplosion) + 1;
    return [
      {
        test,
        measure: 'minutes to the explosion event',
        ours: minutes.toFixed(1),
        target: '45 or fewer',
        met: minutes >= 0 && minutes <= 45,
      },
      {
        test,
        measure: "the explosion's rank under any",
        ours: rank || 'none',
        target: '3 or better',
        met: rank >= 1 && rank <= 3,
      },
    ];
  });
}

function sandy(data: string): Promise<Row> {
  return withImported([t6(data, '2012_Sandy_Hurricane')], async (theCase) => {
    const alerts = [await replay(theCase, 'storm'), await replay(theCase, 'any')]
      .flatMap((run) => run.alerts)
      .filter(({ time }) => time >= SANDY_RETURNS && time < SANDY_RETURNS + 2 * HOUR).length;
    const measure = 'alerts in the 2 h after it, under storm and any';
    return { test: "Sandy's outage", measure, ours: alerts, target: 0, met: alerts === 0 };
  });
}

export const suite: Suite = async function* ({ data }) {
  yield* await season(data);
  yield* await napa(data);
  for (const rounds of [1, 8]) yield await quiet(data, rounds);
  for (const event of BLASTS) yield* await blast(data, event);
  yield await sandy(data);
};

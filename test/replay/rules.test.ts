import { expect, test } from 'vitest';
import {
  profileNamed,
  type RuleChanges,
  shippedProfiles,
  withRules,
} from '../../core/bursts/profile.ts';
import { eventsOf } from '../../core/bursts/review/events.ts';
import { mainEvent } from '../../core/bursts/review/main-event.ts';
import { inPeriod, policyTable } from '../../core/bursts/review/policy.ts';
import type { JudgedEvent } from '../../core/bursts/review/verdicts.ts';
import { MINUTE } from '../../core/present/format.ts';
import type { Alert } from '../../core/present/replay/alert.ts';
import { leadOver } from '../../core/present/replay/milestones.ts';

const FIRE = profileNamed('fire');
const topicOf = (word: string) => FIRE.keywords.findIndex((keyword) => keyword.word === word);

function alertAt(minute: number, given: Partial<Alert> = {}): Alert {
  const time = minute * MINUTE;
  return {
    ...{
      from: time - MINUTE,
      time,
      clock: time,
      window: MINUTE,
      topic: topicOf('fire'),
      terms: ['fire'],
    },
    ...{
      level: 'red',
      surprise: 9,
      kind: 'share',
      voices: 10,
      expected: 0.1,
      posts: 10,
      added: 10,
    },
    ...{ retweetShare: 0, positiveShare: 1, votes: 20, spreadKm: null, ...given },
  };
}

function events(alerts: Alert[], rules: RuleChanges = {}): JudgedEvent[] {
  return eventsOf({ alerts, profile: withRules(FIRE, rules) }).map((event) => ({
    ...event,
    verdict: null,
  }));
}

test('every hazard has a profile', () => {
  const names = shippedProfiles().map(({ name }) => name);
  expect(names.sort()).toEqual([
    'any',
    'earthquake',
    'explosion',
    'fire',
    'flood',
    'landslide',
    'storm',
  ]);
});

test('alerts at most 30 minutes apart are one event, with one notification', () => {
  const alerts = [0, 30, 60, 90.25].map((minute) => alertAt(minute));
  expect(events(alerts).map(({ alerts, notification }) => [alerts.length, notification])).toEqual([
    [3, alerts[0]],
    [1, alerts[3]],
  ]);
  expect(events(alerts, { eventGapMinutes: 31 })).toHaveLength(1);
});

test('"fire" needs red, and "bushfire" little', () => {
  expect(events([alertAt(0, { level: 'orange' })])).toMatchObject([
    { notification: null, heldBy: 'level' },
  ]);
  expect(
    events([alertAt(0, { level: 'blue', topic: topicOf('bushfire') })])[0].notification,
  ).not.toBeNull();
  expect(
    events([alertAt(0, { level: 'orange' })], { keywordLevels: { fire: 'orange' } })[0].heldBy,
  ).toBeNull();
});

test('a later alert is tried when the first fails the filter, and the delay is kept', () => {
  const alerts = [alertAt(0, { level: 'green' }), alertAt(2, { positiveShare: 0.2 }), alertAt(9)];
  expect(events(alerts)).toMatchObject([
    { notification: alerts[2], delay: 7 * MINUTE, heldBy: 'classifier' },
  ]);
});

test.each([
  [2, 3, false],
  [3, 4, true],
  [3, 5, false],
  [10, 20, false],
  [11, 20, true],
])('at 50%%, %i positive texts of %i pass the filter: %s', (positive, votes, passes) => {
  const [event] = events([alertAt(0, { positiveShare: positive / votes, votes })], {
    minPositiveShare: 0.5,
  });
  expect(event.notification !== null).toBe(passes);
});

test.each([
  [{ voices: 2 }, 'posts'],
  [{ retweetShare: 0.6 }, 'retweets'],
  [{ spreadKm: 2000 }, 'spread'],
  [{ spreadKm: null }, null],
])('the earthquake rules hold %o back by %s', (given, heldBy) => {
  const alerts = [alertAt(0, given)];
  expect(eventsOf({ alerts, profile: profileNamed('earthquake') })[0].heldBy).toBe(heldBy);
});

test("the policy table gives the paper's figures from the paper's counts", () => {
  // Section 5.1: 20 real and 22 false events, of which the 10% rule passes 16 and 5.
  const passes = (index: number) => index < 16 || index >= 37;
  const alerts = Array.from({ length: 42 }, (_, i) =>
    alertAt(100 * i, { positiveShare: passes(i) ? 0.15 : 0 }),
  );
  const judged = events(alerts).map((event, i): JudgedEvent => ({
    ...event,
    verdict: i < 20 ? 'real' : 'false',
  }));
  const row = (given: JudgedEvent[], cutOff: number) =>
    policyTable(given, FIRE).find(
      ({ level, minPositiveShare }) => level === 'red' && minPositiveShare === cutOff,
    )!;
  expect(row(judged, 0)).toMatchObject({ notifications: 42, recall: 1, accuracy: 20 / 42 });
  expect(row(judged, 0).f1).toBeCloseTo(0.65, 2);
  expect(row(judged, 0.1)).toMatchObject({
    notifications: 21,
    falsePositives: 5,
    falseNegatives: 4,
    recall: 0.8,
  });
  expect(row(judged, 0.1).accuracy).toBeCloseTo(0.786, 3);
  expect(row(judged, 0.1).f1).toBeCloseTo(0.78, 2);
  expect(row(judged, 0.2)).toMatchObject({ notifications: 0, precision: null, delay: null });
  expect(row(inPeriod(judged, { to: 2000 * MINUTE }), 0)).toMatchObject({
    notifications: 20,
    precision: 1,
  });
});

test('lead times are of the event that opens the main emergency', () => {
  const all = events([alertAt(0), alertAt(3000), alertAt(3100, { added: 500 })]);
  const warning = {
    id: 1,
    time: 5 * MINUTE,
    kind: 'warning' as const,
    label: '',
    noLaterThan: false,
    post: null,
  };
  expect(mainEvent(all, [])).toBe(all[1]);
  expect(mainEvent(all, [warning])).toBe(all[0]);
  expect(mainEvent([all[0], { ...all[1], verdict: 'false' }, all[2]], [])).toBe(all[2]);
});

test('a lead over a time that is only an upper bound is a bound too', () => {
  const official = { time: 60 * MINUTE, noLaterThan: true };
  expect(leadOver(48 * MINUTE, official)).toBe('at most 12 min before');
  expect(leadOver(70 * MINUTE, official)).toBe('at least 10 min after');
  expect(leadOver(48 * MINUTE, { ...official, noLaterThan: false })).toBe('12 min before');
});

import { mean } from 'simple-statistics';
import { LEVELS } from '../../present/replay/levels.ts';
import type { Performance, PolicyRow } from '../../present/replay/policy.ts';
import type { Profile } from '../profile.ts';
import { outcomeOf } from './rules.ts';
import type { JudgedEvent } from './verdicts.ts';

/** 0 is the paper's system without its classifier. */
const CUT_OFFS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

/** The events that start from `from` up to `to`. */
export interface Period {
  from?: number;
  to?: number;
}

function ratio(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}

export function inPeriod(events: JudgedEvent[], { from, to }: Period): JudgedEvent[] {
  return events.filter(({ start }) => start >= (from ?? -Infinity) && start < (to ?? Infinity));
}

export function performanceOf(events: JudgedEvent[], profile: Profile): Performance {
  const sent = events.flatMap(({ alerts, verdict, start }) => {
    const { notification } = outcomeOf(alerts, profile);
    return notification ? [{ verdict, delay: notification.time - start }] : [];
  });
  const count = (list: Pick<JudgedEvent, 'verdict'>[], wanted: JudgedEvent['verdict']): number =>
    list.filter(({ verdict }) => verdict === wanted).length;
  const [truePositives, falsePositives] = [count(sent, 'real'), count(sent, 'false')];
  const falseNegatives = count(events, 'real') - truePositives;
  const trueNegatives = count(events, 'false') - falsePositives;
  const errors = falsePositives + falseNegatives;
  const delays = sent.filter(({ verdict }) => verdict === 'real').map(({ delay }) => delay);
  return {
    notifications: sent.length,
    unmarked: count(sent, null),
    truePositives,
    falsePositives,
    falseNegatives,
    trueNegatives,
    precision: ratio(truePositives, truePositives + falsePositives),
    recall: ratio(truePositives, truePositives + falseNegatives),
    f1: ratio(2 * truePositives, 2 * truePositives + errors),
    accuracy: ratio(truePositives + trueNegatives, truePositives + trueNegatives + errors),
    delay: delays.length > 0 ? mean(delays) : null,
  };
}

/** The paper's Table 5, over each level and cut-off, with the profile's other rules as they are. */
export function policyTable(events: JudgedEvent[], profile: Profile): PolicyRow[] {
  const isClassified = profile.watch === 'keywords' && profile.classifier !== null;
  const cutOffs = isClassified ? [...new Set([...CUT_OFFS, profile.minPositiveShare])].sort() : [0];
  const levels = [...(profile.watch === 'keywords' ? [null] : []), ...LEVELS.toReversed()];
  const currentLevel = profile.level ?? levels[0];
  return levels.flatMap((level) =>
    cutOffs.map((minPositiveShare) => ({
      level,
      minPositiveShare,
      current:
        level === currentLevel && (!isClassified || minPositiveShare === profile.minPositiveShare),
      ...performanceOf(events, { ...profile, level, minPositiveShare }),
    })),
  );
}

import type { Alert } from '../../present/replay/alert.ts';
import { type Level, reaches } from '../../present/replay/levels.ts';
import { type Hurdle, HURDLES, type Outcome } from '../../present/replay/rules.ts';
import type { Profile } from '../profile.ts';

/** Chosen on simulated bursts, with a classifier that is right 78% to 86% of the time. */
const MARGIN_POSTS = 1;
const ROUNDING = 1e-9;

function levelNeeded({ topic }: Alert, { level, watch, keywords }: Profile): Level {
  return level ?? (watch === 'keywords' ? keywords[topic].level : 'red');
}

/**
 * An event is tried again with each alert, so a bare majority of a few posts would sooner or later
 * come up by luck. The share must clear a cut-off of 50% by `MARGIN_POSTS` posts, and others by less.
 */
function shareNeeded(cutOff: number, votes: number): number {
  return cutOff + (4 * cutOff * (1 - cutOff) * MARGIN_POSTS) / votes;
}

/** The first rule that an alert fails. A rule about something unknown lets it through. */
export function hurdleFor(alert: Alert, profile: Profile): Hurdle | undefined {
  const { positiveShare, spreadKm } = alert;
  if (!reaches(alert.level, levelNeeded(alert, profile))) return 'level';
  if (alert.voices < profile.minPosts) return 'posts';
  const needed = shareNeeded(profile.minPositiveShare, alert.votes) - ROUNDING;
  if (positiveShare !== null && positiveShare < needed) return 'classifier';
  if (alert.retweetShare > profile.maxRetweetShare) return 'retweets';
  if (spreadKm !== null && spreadKm > (profile.maxSpreadKm ?? Infinity)) return 'spread';
  return undefined;
}

/** Tries an event's alerts in turn, as in section 5.1 of the paper. */
export function outcomeOf(alerts: Alert[], profile: Profile): Outcome {
  let due: number | undefined;
  let furthest = -1;
  for (const alert of alerts) {
    const hurdle = hurdleFor(alert, profile);
    if (hurdle !== 'level' && hurdle !== 'posts') due ??= alert.time;
    if (!hurdle) {
      const delay = alert.time - (due ?? alert.time);
      return { notification: alert, delay, heldBy: delay > 0 ? HURDLES[furthest] : null };
    }
    furthest = Math.max(furthest, HURDLES.indexOf(hurdle));
  }
  return { notification: null, delay: null, heldBy: HURDLES[furthest] };
}

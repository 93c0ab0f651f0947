import type { AlertEvent } from '../../bursts/review/events.ts';
import type { Hurdle, Outcome } from '../../bursts/review/rules.ts';
import { formatDuration, formatNumber, formatTime } from '../format.ts';
import type { Alert } from './alert.ts';

const TERMS_IN_A_NAME = 3;

const HURDLE_WORDS: Record<Hurdle, string> = {
  level: 'level too low',
  posts: 'too few posts',
  classifier: 'too few real reports',
  retweets: 'too many retweets',
  spread: 'posts too far apart',
};

/** The leading terms, without those that add no word. */
export function eventName({ terms }: Pick<AlertEvent, 'terms'>): string {
  const said = new Set<string>();
  const telling = terms.filter((term) => {
    const words = term.split(' ');
    const isNew = words.every((word) => !said.has(word));
    if (isNew) words.forEach((word) => said.add(word));
    return isNew;
  });
  return telling.slice(0, TERMS_IN_A_NAME).join(', ');
}

/** What became of an event. The caller shows its date and the zone nearby. */
export function outcomeWords({ notification, delay, heldBy }: Outcome, zone: string): string {
  const reason = heldBy ? HURDLE_WORDS[heldBy] : '';
  if (!notification) return `Not notified: ${reason}`;
  const held = delay ? `, ${formatDuration(delay)} late (at first ${reason})` : '';
  return `Notified at ${formatTime(notification.time, zone, 'clock')}${held}`;
}

/** "12 voices in 5 min, where 0.4 were expected". */
export function alertStrength({ voices, window, expected }: Alert): string {
  const usual = expected < 0.1 ? 'under 0.1' : formatNumber(Number(expected.toFixed(1)));
  return `${formatNumber(voices)} voices in ${formatDuration(window)}, where ${usual} would be usual`;
}

/** "12 min before", "40 s after". */
export function relativeTo(time: number, reference: number): string {
  if (time === reference) return 'at the same time as';
  return `${formatDuration(time - reference)} ${time < reference ? 'before' : 'after'}`;
}

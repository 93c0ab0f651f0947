import { formatDuration, formatNumber, formatTime, MINUTE } from '../format.ts';
import type { Alert } from './alert.ts';
import type { Hurdle, Outcome } from './rules.ts';

const TERMS_IN_A_NAME = 3;
/** A longer lead is given to the minute. */
const PRECISE_LEAD = 5 * MINUTE;

const HURDLE_WORDS: Record<Hurdle, string> = {
  level: 'level too low',
  posts: 'too few posts',
  classifier: 'too few real reports',
  retweets: 'too many retweets',
  spread: 'posts too far apart',
};

/** A leading word gives way to a phrase that is all made of leading words, such as "costa rica". */
function phraseFor(term: string, terms: string[]): string {
  const leading = terms.filter((other) => !other.includes(' ')).slice(0, TERMS_IN_A_NAME + 1);
  const isWhole = (words: string[]): boolean =>
    words.length > 1 && words.includes(term) && words.every((word) => leading.includes(word));
  return terms.find((other) => isWhole(other.split(' '))) ?? term;
}

/** The leading terms, without those that repeat a word. */
export function eventName({ terms }: { terms: string[] }): string {
  const names: string[] = [];
  const isNew = (name: string): boolean =>
    name.split(' ').every((word) => !names.some((said) => said.split(' ').includes(word)));
  for (const term of terms) {
    const name = [phraseFor(term, terms), term].find(isNew);
    if (name) names.push(name);
  }
  return names.slice(0, TERMS_IN_A_NAME).join(', ');
}

/** From an event's first alert to its last, to the minute. */
export function lasted({ start, end }: { start: number; end: number }): string {
  return end > start ? formatDuration(Math.ceil((end - start) / MINUTE) * MINUTE) : 'one alert';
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
  const apart = Math.abs(time - reference);
  const rounded = apart < PRECISE_LEAD ? apart : Math.round(apart / MINUTE) * MINUTE;
  return `${formatDuration(rounded)} ${time < reference ? 'before' : 'after'}`;
}

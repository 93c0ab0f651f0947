import { HOUR } from '../../present/format.ts';
import type { OfficialEntry } from '../../present/replay/official.ts';
import { type AlertEvent, largestFirst } from './events.ts';
import type { JudgedEvent } from './verdicts.ts';

/** Notified events at most this far apart are taken for one emergency. */
const ONE_EMERGENCY = 6 * HOUR;

function nearestTo(time: number, events: JudgedEvent[]): JudgedEvent {
  const distance = ({ start, end }: AlertEvent): number => Math.max(0, start - time, time - end);
  return events.reduce((best, event) => (distance(event) < distance(best) ? event : best));
}

/**
 * The event that opens the emergency that an archive is about. That emergency is the one nearest
 * the first official warning or impact, or else the largest. Among incidents it is the largest.
 * Events marked false are passed over, and so are those not notified, if any was.
 */
export function mainEvent(
  events: JudgedEvent[],
  official: OfficialEntry[],
): JudgedEvent | undefined {
  const standing = events.filter(({ verdict }) => verdict !== 'false');
  const notified = standing.filter(({ notification }) => notification);
  if (notified.length === 0) return largestFirst(standing)[0];
  const [largest] = largestFirst(notified);
  if (largest.incident !== null) return largest;
  const anchor = official.find(({ kind }) => kind === 'warning' || kind === 'impact');
  let first = notified.indexOf(anchor ? nearestTo(anchor.time, notified) : largest);
  while (first > 0 && notified[first].start - notified[first - 1].end <= ONE_EMERGENCY) first--;
  return notified[first];
}

import { formatTime } from './format.ts';

/** When a post was made, with the zone, claiming no more than its archive says. */
export function formatPostTime(
  { time, dateOnly }: { time: number | null; dateOnly: boolean },
  zone: string,
): string {
  if (time === null) return 'Undated';
  if (dateOnly) return `${formatTime(time, 'UTC', 'day')}, time unknown`;
  return `${formatTime(time, zone, 'second')} ${zone}`;
}

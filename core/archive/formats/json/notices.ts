import type { JsonFormat } from '../format.ts';
import { isObject, utcTime } from '../values.ts';

interface Notice {
  limit?: { track?: number; timestamp_ms?: string };
  [kind: string]: unknown;
}

const REASONS = Object.entries({
  delete: 'delete notice',
  limit: 'rate-limit notice',
  scrub_geo: 'stream notice',
  status_withheld: 'stream notice',
  user_withheld: 'stream notice',
  disconnect: 'stream notice',
  warning: 'stream notice',
  info: 'stream notice',
});

function reasonFor(notice: Notice): string | undefined {
  return REASONS.find(([kind]) => isObject(notice[kind]))?.[1];
}

/** What Twitter's streams send between posts. */
export const notices: JsonFormat<Notice> = {
  name: 'twitter-notices',
  title: 'Twitter stream notices',
  recognises: (notice) =>
    reasonFor(notice) !== undefined && Object.keys(notice).length <= 2 && !('text' in notice),
  read(notice) {
    const missedSoFar = Number(notice.limit?.track);
    const time = utcTime(notice.limit?.timestamp_ms);
    return {
      skip: reasonFor(notice) as string,
      limit: Number.isFinite(missedSoFar) ? { missedSoFar, time } : undefined,
    };
  },
};

import { type Reader, sql, type Sql } from '../../case/sql.ts';
import type { Run } from '../runs/store.ts';
import type { AlertEvent } from './events.ts';

/** Rows of `event` and `seq`: each event's posts in play, some of them more than once. */
export function eventPostsSql(run: Run, events: AlertEvent[]): Sql {
  const line = run.profile.watch === 'everything' ? sql`topic` : sql`0`;
  return sql`
    SELECT event, seq FROM replay_posts JOIN posts USING (seq) JOIN (
      SELECT unnest(${events.map(({ id }) => id)}) AS event,
        unnest(${events.map(({ incident }) => incident ?? 0)}) AS line,
        unnest(${events.map(({ from }) => from)}) AS since,
        unnest(${events.map(({ end }) => end)}) AS until
    ) ON line = ${line} AND time >= since AND time < until
    WHERE run = ${run.id}`;
}

/** How many posts each event has, in the order of `events`. */
export async function countEventPosts(
  reader: Reader,
  run: Run,
  events: AlertEvent[],
): Promise<number[]> {
  const rows = await reader.all<{ event: number; posts: number }>(
    sql`SELECT event, count(DISTINCT seq) AS posts FROM (${eventPostsSql(run, events)}) GROUP BY event`,
  );
  return events.map(({ id }) => rows.find(({ event }) => event === id)?.posts ?? 0);
}

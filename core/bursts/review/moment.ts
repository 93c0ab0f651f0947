import { type Reader, sql } from '../../case/sql.ts';
import { MINUTE } from '../../present/format.ts';
import type { Alert } from '../../present/replay/alert.ts';
import type { Selection } from '../../present/selection.ts';
import { postsBySeq, type PostView } from '../../search/posts.ts';
import { selectionSql } from '../../search/selection.ts';
import type { Run } from '../runs/store.ts';
import { eventsOf } from './events.ts';
import { alertPosts, watchedQuery } from './selections.ts';

/** An alert stays on the board for this long, unless a later one for its topic replaces it. */
const ALERT_LIFE = 10 * MINUTE;
const MOST_STANDING = 12;
const LATEST_POSTS = 8;

/** What a watch officer would have seen at one time. Only `nextEvent` looks ahead. */
export interface Moment {
  time: number;
  standing: { alert: Alert; posts: Selection }[];
  notifications: number;
  lastNotification: Alert | null;
  /** The newest posts of the standing alerts or, with none, the newest watched. */
  posts: PostView[];
  previousEvent: number | null;
  nextEvent: number | null;
}

export async function momentOf(reader: Reader, run: Run, time: number): Promise<Moment> {
  const recent = run.alerts.filter((alert) => alert.time <= time && alert.time > time - ALERT_LIFE);
  const standing = [...new Map(recent.map((alert) => [alert.topic, alert])).values()]
    .sort((a, b) => b.surprise - a.surprise)
    .slice(0, MOST_STANDING)
    .map((alert) => ({ alert, posts: alertPosts(run, alert) }));
  const events = eventsOf(run);
  const sent = events
    .flatMap(({ notification }) => (notification && notification.time <= time ? notification : []))
    .sort((a, b) => a.time - b.time);
  // Which posts belong to an incident is known only later, so with no alert standing all are shown.
  const idle = run.profile.watch === 'everything' ? '' : watchedQuery(run);
  const query = standing.map(({ posts }) => `(${posts.query})`).join(' OR ') || idle;
  const latest = await reader.all<{ seq: number }>(sql`
    SELECT seq FROM posts WHERE NOT date_only AND ${await selectionSql(reader, { query, to: time })}
    ORDER BY time DESC, seq DESC LIMIT ${LATEST_POSTS}`);
  return {
    time,
    standing,
    notifications: sent.length,
    lastNotification: sent.at(-1) ?? null,
    posts: await postsBySeq(
      reader,
      latest.map(({ seq }) => seq),
    ),
    previousEvent: events.findLast(({ start }) => start < time)?.start ?? null,
    nextEvent: events.find(({ start }) => start > time)?.start ?? null,
  };
}

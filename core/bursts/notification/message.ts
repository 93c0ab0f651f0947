import type { Case } from '../../case/case.ts';
import { sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import { runTask } from '../../jobs/pool.ts';
import { probablePlaces } from '../../places/probable.ts';
import { postsQuery } from '../../present/query.ts';
import type { Alert } from '../../present/replay/alert.ts';
import type { Selection } from '../../present/selection.ts';
import { postsBySeq, type PostView } from '../../search/posts.ts';
import { selectionSql } from '../../search/selection.ts';
import type { AlertEvent } from '../review/events.ts';
import { alertPosts } from '../review/selections.ts';
import type { Run } from '../runs/store.ts';

/** Places and clusters are drawn from this many of an alert's posts at most. */
const MOST_READ = 2000;
const POSTS_LISTED = 30;
const CLUSTERS_LISTED = 5;

export interface RankedPost extends PostView {
  confidence: number | null;
}

/** The message of the paper's Figure 1. All that it holds was known when the alert was raised. */
export interface Message {
  alert: Alert;
  /** With false, the event was not notified, and this is the message of its strongest alert. */
  sent: boolean;
  selection: Selection;
  places: { name: string; posts: number }[];
  clusters: { example: PostView; size: number; posts: Selection }[];
  /** The surest first, and each text once. */
  posts: RankedPost[];
}

function strongest(alerts: Alert[]): Alert {
  return alerts.reduce((best, alert) => (alert.surprise > best.surprise ? alert : best));
}

export async function messageOf(
  theCase: Case,
  run: Run,
  event: AlertEvent,
  job: Job,
): Promise<Message> {
  const alert = event.notification ?? strongest(event.alerts);
  const selection = alertPosts(run, alert);
  const ranked = await theCase.all<{
    seq: number;
    confidence: number | null;
    isFirst: boolean;
  }>(sql`
    SELECT seq, confidence,
      row_number() OVER (PARTITION BY copy_key ORDER BY retweet, time, seq) = 1 AS isFirst
    FROM (SELECT seq, time, retweet, copy_key FROM posts WHERE ${await selectionSql(theCase, selection)})
      JOIN (FROM replay_posts WHERE run = ${run.id} AND topic = ${alert.topic}) USING (seq)
    ORDER BY confidence DESC, retweet, time, seq LIMIT ${MOST_READ}`);
  const seqs = ranked.map(({ seq }) => seq);
  const posts = await postsBySeq(theCase, seqs);
  const clusters = await runTask(
    'bursts',
    'clusterTexts',
    posts.map(({ text }) => text),
    job,
  );
  const [places] = await probablePlaces(theCase, [seqs], job);
  return {
    alert,
    sent: event.notification !== null,
    selection,
    places,
    clusters: clusters.slice(0, CLUSTERS_LISTED).map((members) => ({
      example: posts[members[0]],
      size: members.length,
      posts: { query: postsQuery(members.map((index) => seqs[index])) },
    })),
    posts: posts
      .map((post, index) => ({ ...post, confidence: ranked[index].confidence }))
      .filter((_, index) => ranked[index].isFirst)
      .slice(0, POSTS_LISTED),
  };
}

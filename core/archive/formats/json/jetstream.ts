import type { JsonFormat } from '../format.ts';
import { utcTime } from '../values.ts';
import { type PostRecord, readRecord } from './bluesky.ts';

interface Event {
  did?: string;
  time_us?: number;
  commit?: { operation?: string; collection?: string; rkey?: string; record?: PostRecord };
}

const POSTS = 'app.bsky.feed.post';
const REASONS = new Map([
  [POSTS, 'edit of a post'],
  ['app.bsky.feed.like', 'like'],
  ['app.bsky.feed.repost', 'repost without text'],
  ['app.bsky.graph.follow', 'follow'],
]);

export const jetstream: JsonFormat<Event> = {
  name: 'jetstream',
  title: 'Bluesky Jetstream',
  recognises: (event) => 'did' in event && 'time_us' in event,
  read({ did, time_us, commit = {} }) {
    const { operation, collection = '', rkey, record = {} } = commit;
    if (operation === 'delete') return { skip: 'delete notice' };
    if (operation !== 'create' || collection !== POSTS) {
      return { skip: REASONS.get(collection) ?? 'account event' };
    }
    return readRecord(`at://${did}/${POSTS}/${rkey}`, did, record, utcTime(time_us));
  },
};

import type { TableFormat } from '../format.ts';
import { locateByPair } from '../position.ts';
import { jsonIn } from '../values.ts';
import { type Entities, linksIn } from '../json/v1.ts';

/** Its `time` column is the sheet's local time, whatever it ends in, and is not used. */
export const tags: TableFormat = {
  name: 'tags',
  title: 'TAGS sheet',
  recognises: (has) => has('id_str', 'from_user', 'text', 'created_at'),
  columns: {
    id: 'id_str',
    link: 'status_url',
    text: 'text',
    time: 'created_at',
    author: 'from_user',
    reply_to: 'in_reply_to_status_id_str',
    profile_location: 'user_location',
  },
  finish(post, cell) {
    post.links = linksIn(jsonIn<Entities>(cell('entities_str'))).links;
    return locateByPair(post, cell('geo_coordinates'), 'lat lon');
  },
};

import type { TableFormat } from '../format.ts';
import { locateByPair } from '../position.ts';

/**
 * Its times are the collector's, and its `timezone` is the offset on the day of collection, so the
 * ids settle the zone. `geo` and `near` are the search's settings, and are not used.
 */
export const twint: TableFormat = {
  name: 'twint',
  title: 'twint',
  recognises: (has) => has('tweet', 'date', 'time', 'timezone', 'username'),
  columns: {
    id: 'id',
    link: 'link',
    text: 'tweet',
    time: 'date',
    clock: 'time',
    author: 'username',
    retweet: 'retweet',
    retweet_of: 'retweet_id',
    lang: 'language',
    links: 'urls',
  },
  finish(post, cell) {
    const place = cell('place');
    if (place.startsWith('{')) return locateByPair(post, place, 'lat lon');
    post.place = place || undefined;
    return post;
  },
};

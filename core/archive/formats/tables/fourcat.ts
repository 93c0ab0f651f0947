import type { TableFormat } from '../format.ts';
import { locateByPair } from '../position.ts';

export const fourcat: TableFormat = {
  name: '4cat',
  title: '4CAT',
  recognises: (has) =>
    has('id', 'thread_id', 'body') && (has('timestamp') || has('unix_timestamp')),
  columns: {
    id: 'id',
    link: 'link',
    text: 'body',
    time: ['unix_timestamp', 'timestamp'],
    author: 'author',
    retweet: 'is_retweet',
    retweeted_author: 'retweeted_user',
    lang: 'language_guess',
    place: 'place_name',
    links: 'urls',
  },
  utc: true,
  finish: (post, cell) => locateByPair(post, cell('long_lat'), 'lon lat'),
};

import type { TableFormat } from '../format.ts';
import { locateByPair } from '../position.ts';

export const hydrator: TableFormat = {
  name: 'hydrator',
  title: 'Hydrator',
  recognises: (has) => has('coordinates', 'retweet_screen_name', 'user_screen_name', 'text'),
  columns: {
    id: 'id',
    link: 'tweet_url',
    text: 'text',
    time: 'created_at',
    author: 'user_screen_name',
    retweet_of: ['retweet_id', 'reweet_id'],
    retweeted_author: 'retweet_screen_name',
    reply_to: 'in_reply_to_status_id',
    lang: 'lang',
    place: 'place',
    profile_location: 'user_location',
    links: 'urls',
  },
  finish: (post, cell) => locateByPair(post, cell('coordinates'), 'lon lat'),
};

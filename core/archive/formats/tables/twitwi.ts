import type { TableFormat } from '../format.ts';

export const twitwi: TableFormat = {
  name: 'twitwi',
  title: 'twitwi (minet, Gazouilloire)',
  recognises: (has) => has('timestamp_utc', 'local_time', 'user_screen_name', 'text'),
  columns: {
    id: 'id',
    link: 'url',
    text: 'text',
    time: 'timestamp_utc',
    author: 'user_screen_name',
    retweet_of: 'retweeted_id',
    retweeted_author: 'retweeted_user',
    reply_to: 'to_tweetid',
    lang: 'lang',
    lat: 'lat',
    lon: 'lng',
    place: 'place_name',
    profile_location: 'user_location',
    links: 'links',
  },
  decoded: true,
};

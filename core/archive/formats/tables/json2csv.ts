import type { TableFormat } from '../format.ts';
import { locateByPair } from '../position.ts';

export const json2csv: TableFormat = {
  name: 'twarc-json2csv',
  title: 'twarc json2csv or Social Feed Manager',
  recognises: (has) => has('parsed_created_at', 'tweet_type', 'text'),
  columns: {
    id: 'id',
    link: 'tweet_url',
    text: 'text',
    time: 'created_at',
    author: 'user_screen_name',
    retweet: 'tweet_type',
    reply_to: 'in_reply_to_status_id',
    lang: 'lang',
    place: 'place',
    profile_location: 'user_location',
    links: 'urls',
  },
  finish(post, cell) {
    // These columns are filled for quotes too.
    if (post.retweet) {
      post.retweetOf = cell('retweet_or_quote_id') || undefined;
      post.retweetedAuthor = cell('retweet_or_quote_screen_name') || post.retweetedAuthor;
    }
    return locateByPair(post, cell('coordinates'), 'lon lat');
  },
};

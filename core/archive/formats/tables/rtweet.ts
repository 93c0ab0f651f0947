import type { TableFormat } from '../format.ts';
import { locateByPair } from '../position.ts';
import { asRetweet, decoded, retweetedIn } from '../values.ts';

export const rtweet: TableFormat = {
  name: 'rtweet',
  title: 'rtweet',
  recognises: (has) => has('status_id', 'is_retweet', 'screen_name', 'text'),
  columns: {
    id: 'status_id',
    link: 'status_url',
    text: 'text',
    time: 'created_at',
    author: 'screen_name',
    retweet: 'is_retweet',
    retweet_of: 'retweet_status_id',
    retweeted_author: 'retweet_screen_name',
    reply_to: 'reply_to_status_id',
    lang: 'lang',
    place: 'place_full_name',
    profile_location: 'location',
    links: 'urls_expanded_url',
  },
  utc: true,
  finish(post, cell) {
    const author = retweetedIn(post.text);
    const whole = cell('retweet_text');
    if (post.retweet && author && whole !== 'NA') {
      asRetweet(post, { id: post.retweetOf, author, text: decoded(whole), retweet: false });
    }
    return locateByPair(post, cell('coords_coords'), 'lon lat');
  },
};

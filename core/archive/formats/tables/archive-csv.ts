import type { TableFormat } from '../format.ts';
import { markLostClock } from '../json/grailbird.ts';

export const archiveCsv: TableFormat = {
  name: 'twitter-archive-csv',
  title: 'Twitter account archive (tweets.csv)',
  recognises: (has) => has('tweet_id', 'retweeted_status_timestamp', 'text'),
  columns: {
    id: 'tweet_id',
    text: 'text',
    time: 'timestamp',
    retweet_of: 'retweeted_status_id',
    reply_to: 'in_reply_to_status_id',
    links: 'expanded_urls',
  },
  finish: markLostClock,
};

import type { TableFormat } from '../format.ts';

/** "Twitter" in its column names later became "X". */
export const brandwatch: TableFormat = {
  name: 'brandwatch',
  title: 'Brandwatch',
  recognises: (has) => has('Query Id', 'Date') && (has('Full Text') || has('Snippet')),
  columns: {
    link: 'Url',
    text: ['Full Text', 'Snippet'],
    time: 'Date',
    author: 'Author',
    retweet: 'Thread Entry Type',
    retweet_of: ['X Repost of', 'Twitter Retweet of'],
    reply_to: ['X Reply to', 'Twitter Reply to'],
    lang: 'Language',
    lat: 'Latitude',
    lon: 'Longitude',
    place: 'City',
    links: 'Expanded URLs',
  },
};

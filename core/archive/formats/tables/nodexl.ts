import type { TableFormat } from '../format.ts';

/** Rows are edges, so a post comes once for each account that it names. */
export const nodexl: TableFormat = {
  name: 'nodexl',
  title: 'NodeXL',
  recognises: (has) => has('Vertex 1', 'Tweet'),
  columns: {
    id: 'Imported ID',
    link: 'Twitter Page for Tweet',
    text: 'Tweet',
    time: ['Tweet Date (UTC)', 'Relationship Date (UTC)'],
    author: 'Vertex 1',
    retweet_of: 'Retweet ID',
    reply_to: 'In-Reply-To Tweet ID',
    lang: 'Language',
    lat: 'Latitude',
    lon: 'Longitude',
    place: 'Place Full Name',
    links: 'URLs in Tweet',
  },
  utc: true,
  finish: (post) => (post.text === '' && !post.id ? { skip: 'edge without a post' } : post),
};

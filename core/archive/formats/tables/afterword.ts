import type { TableFormat } from '../format.ts';
import { isYes } from '../values.ts';

const FIRST_KEYS = 'id,time,author,text,retweet';

/** Afterword's own exports. JSON lines leave out the keys that are not set. */
export const afterword: TableFormat = {
  name: 'afterword',
  title: 'Afterword export',
  recognises: (has, header, container) =>
    has('text', 'date_only', 'cut', 'link_titles') ||
    (container === 'json' && header.slice(0, 5).join() === FIRST_KEYS),
  columns: {
    id: 'id',
    time: 'time',
    author: 'author',
    text: 'text',
    retweet: 'retweet',
    retweet_of: 'retweet_of',
    retweeted_author: 'retweeted_author',
    reply_to: 'reply_to',
    lang: 'lang',
    lat: 'lat',
    lon: 'lon',
    place: 'place',
    profile_location: 'profile_location',
    links: 'links',
    link_titles: 'link_titles',
  },
  exact: true,
  // An apostrophe keeps a spreadsheet from taking a cell for a formula or a number.
  unescape: (cell, container) => (container === 'csv' && cell[0] === "'" ? cell.slice(1) : cell),
  finish(post, cell) {
    post.dateOnly = isYes(cell('date_only'));
    post.cut = isYes(cell('cut'));
    return post;
  },
};

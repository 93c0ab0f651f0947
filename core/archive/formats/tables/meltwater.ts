import type { TableFormat } from '../format.ts';

/** `Hit Sentence` is a window of at most 280 characters, which may start inside the post. */
const WINDOW = 279;
const COMPARED = 20;

export const meltwater: TableFormat = {
  name: 'meltwater',
  title: 'Meltwater',
  recognises: (has) => has('Hit Sentence', 'Date'),
  columns: {
    id: 'Tweet Id',
    link: 'URL',
    text: 'Hit Sentence',
    time: 'Date',
    clock: 'Time',
    author: ['Influencer', 'Author Handle'],
    lang: 'Language',
  },
  finish(post, cell) {
    const opening = cell('Opening Text').slice(0, COMPARED);
    post.cut ||= post.text.length >= WINDOW || !cell('Hit Sentence').startsWith(opening);
    // Meltwater infers these from the author's profile.
    const region = ['City', 'State', 'Country']
      .map(cell)
      .filter((name) => name && name !== 'Unknown');
    post.profileLocation = region.join(', ') || undefined;
    return post;
  },
};

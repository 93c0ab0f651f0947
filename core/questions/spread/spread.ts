import { sql } from '../../case/sql.ts';
import { EVERYTHING } from '../../present/selection.ts';
import { readFacet } from '../../search/browse/facets.ts';
import { remembered } from '../remembered.ts';
import { type Message, messagesAmong } from './messages.ts';

const TEXTS_COMPARED = 300;
const KEPT = 30;

/** An account or a link, and how many posts passed it on. */
export interface Amplified {
  name: string;
  posts: number;
}

export interface Spread {
  repeated: Message[];
  retweeted: Amplified[];
  links: Amplified[];
}

/** The most repeated messages, and the most amplified accounts and links. */
export const spread = remembered('spread', async (theCase, job): Promise<Spread> => {
  job.progress('Counting retweets and copies');
  const amplified = async (facet: 'retweeted' | 'links'): Promise<Amplified[]> => {
    const values = await readFacet(theCase, EVERYTHING, { facet, limit: KEPT }, job.signal);
    return values.flatMap(({ value, posts }) => (value && posts > 1 ? { name: value, posts } : []));
  };
  const messages = await messagesAmong(theCase, sql`true`, TEXTS_COMPARED);
  return {
    repeated: messages.filter(({ posts }) => posts > 1).slice(0, KEPT),
    retweeted: await amplified('retweeted'),
    links: await amplified('links'),
  };
});

import { type Reader, sql } from '../../case/sql.ts';
import { FACETS } from '../../present/facets.ts';
import type { Message } from '../../present/questions/messages.ts';
import { EVERYTHING } from '../../present/selection.ts';
import { readFacet } from '../../search/browse/facets.ts';
import { selectionSql } from '../../search/selection.ts';
import { remembered } from '../remembered.ts';
import { messagesAmong, wordRuns } from './messages.ts';

const TEXTS_COMPARED = 300;
const KEPT = 30;
const LEAST_COPIES = 3;
/** People write the same two or three words without copying anyone. */
const LEAST_WORDS = 4;
const LINKS_KEPT = 5;
/** An account or a link that fewer posts pass on is not amplified. */
const LEAST_AMPLIFYING = 5;

/** An account or a link, and how many posts passed it on. */
export interface Amplified {
  name: string;
  posts: number;
}

export interface Spread {
  repeated: Message[];
  retweeted: Amplified[];
  /** Each with the words of its commonest post, since a shortened address says nothing. */
  links: (Amplified & { text: string })[];
}

function isRepeated({ posts, text }: Message): boolean {
  return posts >= LEAST_COPIES && wordRuns(text).flat().length >= LEAST_WORDS;
}

async function withCommonestText(
  reader: Reader,
  link: Amplified,
): Promise<Spread['links'][number]> {
  const linking = await selectionSql(reader, { query: FACETS.links.query(link.name) });
  // Taking the links out of every text is slow, and few texts have this one's characters.
  const sieved = sql`CASE WHEN contains(coalesce(links, text), ${link.name}) THEN ${linking} ELSE false END`;
  return { ...link, text: (await messagesAmong(reader, sieved, 1)).at(0)?.text ?? '' };
}

/** The most repeated messages, and the most amplified accounts and links. */
export const spread = remembered('spread', async (theCase, job): Promise<Spread> => {
  job.progress('Counting retweets and copies');
  const amplified = async (facet: 'retweeted' | 'links'): Promise<Amplified[]> => {
    const values = await readFacet(theCase, EVERYTHING, { facet, limit: KEPT }, job.signal);
    return values.flatMap(({ value, posts }) =>
      value && posts >= LEAST_AMPLIFYING ? { name: value, posts } : [],
    );
  };
  const messages = await messagesAmong(theCase, sql`true`, TEXTS_COMPARED);
  const links = await amplified('links');
  return {
    repeated: messages.filter(isRepeated).slice(0, KEPT),
    retweeted: await amplified('retweeted'),
    links: await Promise.all(
      links.slice(0, LINKS_KEPT).map((link) => withCommonestText(theCase, link)),
    ),
  };
});

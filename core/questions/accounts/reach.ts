import { type Reader, sql, type Sql } from '../../case/sql.ts';
import type { ChartSpec } from '../../present/chart.ts';
import type { Reach } from '../../present/questions/accounts.ts';
import { type Message, excerpt, messageQuery } from '../../present/questions/messages.ts';
import { allOf } from '../../present/query.ts';
import { growthOf } from '../spread/growth.ts';
import { addressedTo, answeredBy, askedOf, writtenBy } from './attention.ts';
import { officialAccounts } from './official.ts';

const LONGEST_LEGEND = 32;

export async function reachOf(reader: Reader, name: string): Promise<Reach> {
  const count = (condition: Sql): Promise<number> =>
    reader.value<number>(sql`SELECT count(*) FROM posts WHERE ${condition}`);
  const [written] = await reader.all<Pick<Reach, 'ownPosts' | 'retweets'>>(sql`
    SELECT count(*) FILTER (NOT retweet) AS ownPosts, count(*) FILTER (retweet) AS retweets
    FROM posts WHERE ${writtenBy(name)}`);
  const questions = await count(await askedOf(reader, name));
  return {
    name,
    ...written,
    mentions: await count(await addressedTo(reader, name)),
    questions,
    answered: questions === 0 ? 0 : await count(await answeredBy(reader, name)),
  };
}

/** The official accounts, most retweeted first. */
export async function officialReach(reader: Reader): Promise<Reach[]> {
  const names = await officialAccounts(reader);
  const reach = await Promise.all(names.map((name) => reachOf(reader, name)));
  return reach.sort((a, b) => b.retweets - a.retweets);
}

export async function retweetChart(
  reader: Reader,
  name: string,
  messages: Pick<Message, 'spellings' | 'text'>[],
): Promise<ChartSpec> {
  const series = messages.map((message) => {
    const retweets = allOf(messageQuery(message, name), 'is:retweet');
    return growthOf(reader, `“${excerpt(message.text, LONGEST_LEGEND)}”`, retweets);
  });
  return {
    title: `Retweets of @${name}’s messages`,
    x: { title: 'Time', kind: 'time' },
    y: { title: 'Retweets so far' },
    // A single retweet draws no line.
    series: (await Promise.all(series)).filter(({ y }) => Number(y.at(-1)) > 1),
  };
}

import { displayZone } from '../../case/settings.ts';
import { join, raw, type Reader, sql, type Sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import { HOW_TO_TYPE_TIME, readTypedTime } from '../../present/post-time.ts';
import { inLanguages } from '../languages/languages.ts';
import { HAS_LINK, LINKS } from '../links.ts';
import type { Operator, Operators } from '../operator.ts';
import { holdsLiteral, patternSql } from './pattern-sql.ts';
import { since, until } from './time-range.ts';

type Condition = (reader: Reader) => Sql | Promise<Sql>;

const LAST_SEQ = 2 ** 32 - 1;

function listOf(value: string): string[] {
  return value.split(',').map((item) => item.trim());
}

function seqsOf(value: string): Sql {
  if (value === 'none') return sql`NULL`;
  const items = listOf(value);
  const wrong = items.find((item) => !/^\d+$/.test(item) || Number(item) > LAST_SEQ);
  if (wrong !== undefined) throw new Refusal(`“${wrong}” is not the number of a post.`);
  return raw(items.join(', '));
}

function isAccount(column: Sql, value: string): Sql {
  const names = listOf(value).map((name) => name.replace(/^@/, ''));
  // A name may itself hold a comma, where the archive has display names.
  const wanted = [value, ...names].map((name) => sql`lower(${name})`);
  return sql`lower(${column}) IN (${join(wanted)})`;
}

function holdsWordFrom(sign: string): Condition {
  return (reader) => patternSql(reader, { words: [{ match: 'prefix', word: sign, stem: sign }] });
}

const KINDS: Record<string, Condition> = {
  retweet: () => sql`retweet`,
  // Where a source does not record replies, a post that opens with a name is one.
  reply:
    () => sql`(reply_to IS NOT NULL OR (starts_with(text, '@') AND NOT retweet AND source NOT IN
    (SELECT DISTINCT source FROM imported_posts WHERE reply_to IS NOT NULL)))`,
  cut: () => sql`cut`,
  undated: () => sql`time IS NULL`,
  dateonly: () => sql`date_only`,
};

const CONTENTS: Record<string, Condition> = {
  link: () => HAS_LINK,
  geo: () => sql`(lat IS NOT NULL OR place IS NOT NULL)`,
  hashtag: holdsWordFrom('#'),
  mention: holdsWordFrom('@'),
};

/** Twitter spells these in the singular and the plural. */
function oneOf(conditions: Record<string, Condition>): Operator['toSql'] {
  return (value, reader) => {
    const name = value.toLowerCase().replace(/ies$/, 'y').replace(/s$/, '');
    if (Object.hasOwn(conditions, name)) return conditions[name](reader);
    throw new Refusal(`choose from ${Object.keys(conditions).join(', ')}.`);
  };
}

function timeBound(bound: typeof since): Operator['toSql'] {
  return async (value, reader) => {
    const zone = await displayZone(reader);
    const time = readTypedTime(value, zone);
    if (Number.isNaN(time)) throw new Refusal(HOW_TO_TYPE_TIME);
    return bound(time, zone);
  };
}

async function fromSource(value: string, reader: Reader): Promise<Sql> {
  const sources = await reader.all<{ id: number; name: string }>(sql`SELECT id, name FROM sources`);
  const wanted = value.toLowerCase();
  const named = [
    sources.filter(({ name }) => name === value),
    sources.filter(({ id }) => String(id) === value),
    sources.filter(({ name }) => name.toLowerCase().includes(wanted)),
  ].find((found) => found.length > 0);
  if (!named) throw new Refusal('no source of this case has that name or number.');
  const ids = join(named.map(({ id }) => id));
  return sql`(source IN (${ids}) OR seq IN (SELECT seq FROM repeats WHERE source IN (${ids})))`;
}

/** The operators for what an archive itself says of a post. */
export const postOperators: Operators = {
  from: {
    example: 'from:nswrfs',
    help: 'Posted by an account, or by any in a list with commas',
    toSql: (value) => isAccount(sql`author`, value),
    byFacet: (value) => ({ facet: 'authors', where: isAccount(sql`value`, value) }),
  },
  retweets_of: {
    example: 'retweets_of:nswrfs',
    help: 'Retweets of an account',
    toSql: (value) => isAccount(sql`retweeted_author`, value),
    byFacet: (value) => ({ facet: 'retweeted', where: isAccount(sql`value`, value) }),
  },
  since: {
    example: 'since:2013-04-18',
    help: 'From this day or time on, in the display zone',
    toSql: timeBound(since),
  },
  until: {
    example: 'until:2013-04-18T14:30',
    help: 'Before this day or time',
    toSql: timeBound(until),
  },
  is: {
    example: 'is:retweet',
    help: 'Also is:reply, is:cut (text cut short), is:undated, is:dateonly',
    toSql: oneOf(KINDS),
  },
  has: {
    example: 'has:link',
    help: 'Also has:geo, has:hashtag, has:mention',
    toSql: oneOf(CONTENTS),
    byFacet: (value) => (value === 'hashtag' ? { facet: 'hashtags', where: sql`true` } : undefined),
  },
  filter: {
    example: 'filter:links',
    help: 'Twitter’s older spelling of is: and has:',
    toSql: oneOf({ ...KINDS, ...CONTENTS }),
  },
  lang: {
    example: 'lang:es',
    help: 'In a language, which is detected where the archive does not give it',
    toSql: (value, reader) => inLanguages(reader, listOf(value)),
  },
  url: {
    example: 'url:abc.net.au',
    help: 'With a link that holds this',
    toSql: (value) => holdsLiteral(value.toLowerCase()),
  },
  link: {
    example: 'link:https://example.org/a',
    help: 'With exactly this link',
    toSql: (value) => sql`list_contains(${LINKS}, ${value})`,
    byFacet: (value) => ({ facet: 'links', where: sql`value = ${value}` }),
  },
  source: {
    example: 'source:day1.csv',
    help: 'Held by a source, given by name, part of a name, or number',
    toSql: fromSource,
  },
  id: {
    example: 'id:324681353662709760',
    help: 'By the id in the archive, or a list with commas',
    toSql: (value) => sql`id IN (SELECT unnest(${[value, ...listOf(value)]}))`,
  },
  in_reply_to_tweet_id: {
    example: 'in_reply_to_tweet_id:20',
    help: 'Replies to a post',
    toSql: (value) => sql`reply_to = ${value}`,
  },
  retweets_of_tweet_id: {
    example: 'retweets_of_tweet_id:20',
    help: 'Retweets of a post',
    toSql: (value) => sql`retweet_of = ${value}`,
  },
  post: {
    example: 'post:12,40',
    help: 'By their numbers in this case',
    toSql: (value) => sql`seq IN (${seqsOf(value)})`,
  },
  copies: {
    example: 'copies:12',
    help: 'A post, by its number, with its retweets and copies',
    toSql: (value) => sql`(seq IN (${seqsOf(value)}) OR copy_key IN
      (SELECT copy_key FROM imported_posts WHERE seq IN (${seqsOf(value)}) AND copy_key <> 0))`,
  },
};

import { type Reader, sql, type Sql } from '../../case/sql.ts';
import type { Message } from '../../present/questions/messages.ts';
import { tokenSpans } from '../../text/tokeniser.ts';
import { Kind, kindOf } from '../../text/words.ts';

const CUT_SHORT = /(?:…|\.\.\.)\s*$/;
const RETWEET_PREFIX = /^RT @[\w.-]+:?\s*/;
/** A retweet made by hand, which the source does not mark as one. */
const QUOTES_BY_HAND = String.raw`\bRT @|["“]@\w+:`;
/** A shorter opening could belong to many messages. */
const SHORTEST_OPENING = 6;

/** A text's words in order, in runs that no link, mention or "RT" interrupts. */
export function wordRuns(text: string): string[][] {
  const runs: string[][] = [[]];
  for (const { word } of tokenSpans(text)) {
    const kind = kindOf(word);
    if (word === 'rt' || kind === Kind.link || kind === Kind.mention) runs.push([]);
    else runs[runs.length - 1].push(word);
  }
  return runs;
}

function absorb(message: Message, copy: Message): void {
  // The longer text may be someone else's, who quoted the message and added to it.
  const isSameWriter = copy.account?.toLowerCase() === message.account?.toLowerCase();
  if (isSameWriter || copy.posts <= message.posts) {
    message.spellings.push(...copy.spellings);
  } else {
    const spellings = [...copy.spellings, ...message.spellings];
    Object.assign(message, { text: copy.text, account: copy.account, spellings });
  }
  message.posts += copy.posts;
  message.retweets += copy.retweets;
  if (copy.first !== null && copy.first < (message.first ?? Infinity)) {
    message.first = copy.first;
    message.noLaterThan = copy.noLaterThan;
  }
}

/** Retweets used to be cut at 140 characters. Each joins the longer text that it is the start of. */
function joinCutShort(texts: Message[]): Message[] {
  const longestFirst = texts
    .map((message) => ({ message, words: wordRuns(message.text).flat() }))
    .sort((a, b) => b.words.length - a.words.length);
  const kept: { message: Message; whole: string }[] = [];
  for (const { message, words } of longestFirst) {
    // The cut may fall inside the last word.
    const opening = `${words.slice(0, -1).join(' ')} `;
    const isCut = CUT_SHORT.test(message.text) && words.length > SHORTEST_OPENING;
    const fuller = isCut ? kept.find(({ whole }) => `${whole} `.startsWith(opening)) : undefined;
    if (fuller) absorb(fuller.message, message);
    else kept.push({ message, whole: words.join(' ') });
  }
  return kept.map(({ message }) => message);
}

/** The messages among the `most` commonest texts of the posts that meet `where`, commonest first. */
export async function messagesAmong(reader: Reader, where: Sql, most: number): Promise<Message[]> {
  const texts = await reader.all<Message>(sql`
    WITH commonest AS (
      SELECT copy_key FROM posts WHERE copy_key <> 0 AND ${where}
      GROUP BY copy_key ORDER BY count(*) DESC, copy_key LIMIT ${most}),
    wordings AS (
      SELECT copy_key, retweet, arg_min(seq, (coalesce(time, 'inf'), seq)) AS seq, count(*) AS posts,
        min(time) FILTER (NOT date_only) AS first,
        NOT retweet AND NOT regexp_matches(text, ${QUOTES_BY_HAND})
          AND first IS NOT DISTINCT FROM min(first) OVER (PARTITION BY copy_key) AS original
      FROM posts SEMI JOIN commonest USING (copy_key) WHERE ${where}
      GROUP BY copy_key, retweet, text),
    counted AS (
      SELECT arg_min(seq, (NOT original, -posts, seq)) AS seq, sum(posts) AS posts,
        coalesce(sum(posts) FILTER (retweet), 0) AS retweets, min(first) AS first,
        NOT bool_or(original) AS noLaterThan
      FROM wordings GROUP BY copy_key)
    SELECT [seq] AS spellings, text, CASE WHEN retweet THEN retweeted_author ELSE author END AS account,
      counted.posts, retweets, first, noLaterThan
    FROM counted JOIN imported_posts USING (seq) ORDER BY counted.posts DESC, seq`);
  for (const message of texts) message.text = message.text.replace(RETWEET_PREFIX, '');
  return joinCutShort(texts).sort((a, b) => b.posts - a.posts || a.spellings[0] - b.spellings[0]);
}

import type { Case } from '../../case/case.ts';
import { loadCorpus } from '../../case/corpus.ts';
import { type Reader, sql, type Sql } from '../../case/sql.ts';
import { guessHazard } from '../../hazards/guess.ts';
import type { Job } from '../../jobs/job.ts';
import { runTask } from '../../jobs/pool.ts';
import { formatPercent } from '../../present/format.ts';
import { term } from '../../present/query.ts';
import { countPosts, selectionSql } from '../../search/selection.ts';
import { GIVEAWAY, says } from '../cues.ts';
import { withoutDismissed } from '../dismissed.ts';
import { remembered } from '../remembered.ts';
import { sampleSql } from '../sample.ts';
import { messagesAmong } from '../spread/messages.ts';
import type { PostGroup, Stray } from './strays.ts';

/** A hashtag or an account that the analyst may want to exclude. */
export interface ExclusionSuggestion {
  /** With its # or @. */
  name: string;
  query: string;
  posts: number;
  reason: string;
  /** Its commonest texts. */
  examples: string[];
}

const SAMPLED_POSTS = 50_000;
const GROUPS_TRIED = 150;
const LEAST_POSTS = 10;
/** A smaller group cannot bend any figure. */
const LEAST_SHARE = 0.002;
const MOST_SUGGESTED = 8;
const EXAMPLES = 2;
/** An account that has at most this many different texts for each post only repeats itself. */
const REPEATER_VARIETY = 0.2;

type AccountGroup = PostGroup & { isGiveaway: boolean; isRepeater: boolean };

function commonHashtags(reader: Reader, sampled: Sql, least: number): Promise<PostGroup[]> {
  return reader.all<PostGroup>(sql`
    SELECT word AS name, list(DISTINCT seq) AS seqs
    FROM (SELECT seq, unnest(tokens) AS id FROM posts WHERE ${sampled})
      JOIN (FROM terms WHERE starts_with(word, '#')) USING (id)
    GROUP BY word HAVING len(seqs) >= ${least} ORDER BY len(seqs) DESC, word LIMIT ${GROUPS_TRIED}`);
}

/** A retweet counts for the account that it repeats. */
function commonAccounts(reader: Reader, sampled: Sql, least: number): Promise<AccountGroup[]> {
  return reader.all<AccountGroup>(sql`
    SELECT '@' || lower(coalesce(retweeted_author, author)) AS name, list(seq) AS seqs,
      avg(${says(GIVEAWAY)}::INTEGER) >= 0.5 AS isGiveaway,
      count(*) FILTER (NOT retweet) >= ${least} AND count(DISTINCT copy_key) FILTER (NOT retweet)
        <= ${REPEATER_VARIETY} * count(*) FILTER (NOT retweet) AS isRepeater
    FROM posts WHERE ${sampled} AND coalesce(retweeted_author, author) IS NOT NULL
    GROUP BY name HAVING count(*) >= ${least} ORDER BY count(*) DESC, name LIMIT ${GROUPS_TRIED}`);
}

function reasonToExclude(group: Partial<AccountGroup>, stray?: Stray): string | undefined {
  if (group.isGiveaway) return 'A giveaway that asks for retweets';
  if (group.isRepeater) return 'One account posting the same words again and again';
  if (!stray) return undefined;
  const [here, elsewhere] = [stray.share, stray.shareElsewhere].map((share) =>
    formatPercent(share),
  );
  return `About other things: ${here} of these posts name the event, against ${elsewhere} of the rest`;
}

async function findJunk(theCase: Case, job: Job): Promise<ExclusionSuggestion[]> {
  job.progress('Looking for posts about other things');
  const sampled = await sampleSql(theCase, SAMPLED_POSTS);
  const sample = await loadCorpus(theCase, sampled, job.signal);
  const least = Math.max(LEAST_POSTS, LEAST_SHARE * sample.size);
  const groups = [
    ...(await commonHashtags(theCase, sampled, least)),
    ...(await commonAccounts(theCase, sampled, least)),
  ].sort((a, b) => b.seqs.length - a.seqs.length);
  if (groups.length === 0) return [];
  const hazardWords = (await guessHazard(theCase)).words;
  const strays = await runTask('questions', 'findStrays', { sample, groups, hazardWords }, job);

  const suggestions: ExclusionSuggestion[] = [];
  for (const group of groups) {
    const { name } = group;
    const reason = reasonToExclude(
      group,
      strays.find((stray) => stray.name === name),
    );
    if (!reason || suggestions.length === MOST_SUGGESTED) continue;
    const query = name[0] === '#' ? name : term('account', name.slice(1));
    const messages = await messagesAmong(theCase, await selectionSql(theCase, { query }), EXAMPLES);
    const posts = await countPosts(theCase, { query }, job.signal);
    suggestions.push({ name, query, posts, reason, examples: messages.map(({ text }) => text) });
  }
  return suggestions;
}

export const possibleJunk = remembered('junk', findJunk);

export async function suggestExclusions(theCase: Case, job?: Job): Promise<ExclusionSuggestion[]> {
  return withoutDismissed(theCase, 'exclusion', await possibleJunk.read(theCase, job));
}

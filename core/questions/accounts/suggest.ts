import type { Case } from '../../case/case.ts';
import { sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import { term } from '../../present/query.ts';
import type { AccountSuggestion } from '../../present/questions/accounts.ts';
import { says, WARNING } from '../cues.ts';
import { withoutDismissed } from '../dismissed.ts';
import { remembered } from '../remembered.ts';
import { officialAccounts } from './official.ts';

const ACCOUNTS_TRIED = 300;
const MOST_SUGGESTED = 8;
/** Parts of the names of fire, police, weather, relief and government bodies. */
const AGENCY_NAME = new RegExp(
  [
    'police|sheriff|polic[ií]a|fire|bomber[oi]s|emergenc|rescue|alert|coastguard|redcross|cruzroja',
    'gov|gob|mayor|cityof|county|council|ministry|civil|weather|meteo|fema|noaa|usgs|drrm|pagasa',
    '^(?:nws|nhc|bom_|ready)|(?:rfs|cfs|cfa|oem|oes|[^aeiou]ses|pd|fd)(?:_|$)',
  ].join('|'),
  'i',
);
const MEDIA_NAME = /news|show|tv|radio|times|post|herald|daily/i;
const LEAST_WARNING_SHARE = 0.25;

export const possibleOfficials = remembered('officials', async (theCase, job) => {
  job.progress('Looking for official accounts');
  const accounts = await theCase.all<Omit<AccountSuggestion, 'query' | 'namedLikeAgency'>>(
    sql`
    WITH written AS NOT MATERIALIZED (
      SELECT *, CASE WHEN retweet THEN retweeted_author ELSE author END AS account FROM posts),
    heard AS (
      SELECT lower(account) FROM written WHERE account IS NOT NULL GROUP BY ALL HAVING count(*) > 1
      ORDER BY count(*) FILTER (retweet) DESC, count(*) DESC, 1 LIMIT ${ACCOUNTS_TRIED}),
    texts AS (
      SELECT min(account) AS account, count(*) AS posts, min(text) AS text
      FROM written WHERE lower(account) IN (FROM heard) GROUP BY lower(account), copy_key)
    SELECT min(account) AS name, sum(posts) AS posts, count(*) AS messages,
      count(*) FILTER (${says(WARNING)}) AS warnings
    FROM texts GROUP BY lower(account) ORDER BY posts DESC, name`,
    job.signal,
  );
  return accounts
    .map((account): AccountSuggestion => ({
      ...account,
      query: term('written_by', account.name.toLowerCase()),
      namedLikeAgency: AGENCY_NAME.test(account.name),
    }))
    .filter(
      ({ name, namedLikeAgency, warnings, messages }) =>
        namedLikeAgency ||
        (warnings > 1 && warnings >= LEAST_WARNING_SHARE * messages && !MEDIA_NAME.test(name)),
    )
    .sort((a, b) => Number(b.namedLikeAgency) - Number(a.namedLikeAgency));
});

export async function suggestAccounts(theCase: Case, job?: Job): Promise<AccountSuggestion[]> {
  const named = await officialAccounts(theCase);
  const possible = await possibleOfficials.read(theCase, job);
  const unnamed = possible.filter(({ name }) => !named.includes(name.toLowerCase()));
  return (await withoutDismissed(theCase, 'account', unnamed)).slice(0, MOST_SUGGESTED);
}

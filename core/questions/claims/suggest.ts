import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import type { ClaimSuggestion } from '../../present/questions/claims.ts';
import { type Message, excerpt } from '../../present/questions/messages.ts';
import { quote } from '../../present/query.ts';
import { selectionSql } from '../../search/selection.ts';
import { stemOf } from '../../text/stems.ts';
import { ASSERTION, DOUBT, GIVEAWAY, PLEDGE, says } from '../cues.ts';
import { withoutDismissed } from '../dismissed.ts';
import { type DistinctiveWord, distinctiveWords } from '../distinctive-words.ts';
import { remembered } from '../remembered.ts';
import { wordRuns } from '../spread/messages.ts';
import { spread } from '../spread/spread.ts';
import { deniedTexts } from './denied.ts';
import { listClaims } from './register.ts';

type Seed = Pick<ClaimSuggestion, 'seed' | 'title' | 'query'>;

const SUGGESTED_OF_EACH = 6;
const LEAST_DOUBTING_REPLIES = 2;
/** A shorter phrase asserts nothing, and a longer one misses the copies that were cut short. */
const PHRASE_WORDS = { least: 5, most: 10 };
const LONGEST_TITLE = 90;
/** A subject is doubted if it is this much commoner among doubting posts than among the rest. */
const LEAST_LIFT = 8;
/** A subject that shares this much of its doubting posts with a better one is the same subject. */
const SAME_SUBJECT = 0.6;

function seedOfText(seed: Seed['seed'], text: string): Seed[] {
  const runs = wordRuns(text);
  const longest = runs.reduce((a, b) => (b.length > a.length ? b : a));
  if (longest.length < PHRASE_WORDS.least) return [];
  const title = excerpt(text, LONGEST_TITLE);
  return [{ seed, title, query: quote(longest.slice(0, PHRASE_WORDS.most).join(' ')) }];
}

function isSameSubject(word: DistinctiveWord, better: DistinctiveWord): boolean {
  const theirs = new Set(better.texts);
  return word.texts.filter((text) => theirs.has(text)).length >= SAME_SUBJECT * word.texts.length;
}

async function doubtedSubjects(reader: Reader): Promise<Seed[]> {
  const subjects: DistinctiveWord[] = [];
  for (const word of await distinctiveWords(reader, says(DOUBT))) {
    // The words of doubt themselves, such as the "true" of "not true", are no subject.
    if (DOUBT.test(`not ${word.word}`)) continue;
    if (word.lift < LEAST_LIFT || subjects.some((better) => isSameSubject(word, better))) continue;
    if (subjects.push(word) === SUGGESTED_OF_EACH) break;
  }
  return subjects.map(({ word }) => {
    const query = word.replace(/^#/, '');
    return { seed: 'subject', title: `Reports about “${query}”`, query };
  });
}

/** The most copied texts, those that assert something before jokes and good wishes. */
function copiedTexts(repeated: Message[]): Seed[] {
  const texts = repeated
    .filter(({ text }) => !GIVEAWAY.test(text) && !DOUBT.test(text))
    .map(({ text }) => text);
  const seedsOf = (asserts: boolean): Seed[] =>
    texts
      .filter((text) => ASSERTION.test(text) === asserts)
      .flatMap((text) => seedOfText('copied', text));
  return [
    ...texts.filter((text) => PLEDGE.test(text)).flatMap((text) => seedOfText('pledge', text)),
    ...seedsOf(true).slice(0, SUGGESTED_OF_EACH),
    ...seedsOf(false).slice(0, SUGGESTED_OF_EACH / 2),
  ];
}

async function doubtedPosts(reader: Reader): Promise<Seed[]> {
  const posts = await reader.all<{ text: string }>(sql`
    WITH doubted AS (
      SELECT reply_to AS id, count(*) AS doubts FROM posts
      WHERE reply_to IS NOT NULL AND ${says(DOUBT)}
      GROUP BY reply_to HAVING doubts >= ${LEAST_DOUBTING_REPLIES})
    SELECT text FROM posts JOIN doubted USING (id) ORDER BY doubts DESC, seq
    LIMIT ${SUGGESTED_OF_EACH}`);
  return posts.flatMap(({ text }) => seedOfText('doubted', text));
}

async function measure(reader: Reader, seed: Seed): Promise<ClaimSuggestion> {
  const mentions = await selectionSql(reader, seed);
  const [counts] = await reader.all<Pick<ClaimSuggestion, 'posts' | 'doubts'>>(sql`
    WITH found AS MATERIALIZED (SELECT seq, id, ${says(DOUBT)} AS doubts FROM posts WHERE ${mentions}),
    replies AS MATERIALIZED (
      SELECT text FROM posts ANTI JOIN found USING (seq) WHERE reply_to IN (SELECT id FROM found))
    SELECT count(*) AS posts,
      count(*) FILTER (doubts) + (SELECT count(*) FROM replies WHERE ${says(DOUBT)}) AS doubts
    FROM found`);
  return { ...seed, ...counts };
}

async function findClaims(theCase: Case, job: Job): Promise<ClaimSuggestion[]> {
  const { repeated } = await spread.read(theCase, job);
  job.progress('Looking for rumours');
  const denied = deniedTexts(repeated);
  const deniedStems = denied.flatMap(({ words }) => words.map(stemOf));
  const seeds = [
    ...denied.map(({ text, words }): Seed => ({
      seed: 'doubted',
      title: excerpt(text, LONGEST_TITLE),
      query: words.join(' '),
    })),
    ...(await doubtedPosts(theCase)),
    ...(await doubtedSubjects(theCase)).filter(({ query }) => !deniedStems.includes(stemOf(query))),
    ...copiedTexts(repeated),
  ];
  const suggestions: ClaimSuggestion[] = [];
  for (const seed of seeds) {
    job.signal.throwIfAborted();
    if (suggestions.some(({ query, title }) => query === seed.query || title === seed.title))
      continue;
    suggestions.push(await measure(theCase, seed));
  }
  return suggestions.filter(({ posts }) => posts > 0);
}

export const possibleClaims = remembered('claims', findClaims);

/** The possible claims that are neither in the register nor dismissed. */
export async function suggestClaims(theCase: Case, job?: Job): Promise<ClaimSuggestion[]> {
  const followed = new Set((await listClaims(theCase)).map(({ query }) => query));
  const fresh = (await possibleClaims.read(theCase, job)).filter(
    ({ query }) => !followed.has(query),
  );
  return withoutDismissed(theCase, 'claim', fresh);
}

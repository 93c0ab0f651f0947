import { countOf, formatNumber, formatPercent } from '../../present/format.ts';
import type { LanguageShare, Collection, Census } from '../../present/questions/coverage.ts';
import { sampleOf } from './collection.ts';

/** Whether the archive can support one kind of conclusion. */
export interface Support {
  subject: string;
  level: 'yes' | 'partly' | 'no';
  /** Two or three words, such as "authors unknown". */
  title: string;
  /** What follows for the review, as a sentence. */
  detail: string;
  /** The posts in question. */
  query?: string;
}

type Finding = Omit<Support, 'subject'>;

/** A field counts as present when this share of the posts has it. */
const NEARLY_ALL = 0.95;
/** Below a post a minute at its busiest, an archive cannot time anything to the minute. */
const DENSE_HOUR = 60;
const ENOUGH_POSITIONS = 0.2;
const MOSTLY_ENGLISH = 0.8;

function timing({ posts, timed, dateOnly, peak }: Census): Finding {
  const undated = posts - timed - dateOnly;
  if (undated === posts) {
    const detail = 'No post has a date, so there is no timeline, replay or lead time.';
    return { level: 'no', title: 'times unknown', detail };
  }
  if (timed < NEARLY_ALL * posts) {
    return {
      level: timed === 0 ? 'no' : 'partly',
      title: timed === 0 ? 'dates only' : 'some times unknown',
      detail: `${formatPercent(1 - timed / posts)} of the posts have no time of day, and stay out of replays and lead times.`,
      query: 'is:undated OR is:dateonly',
    };
  }
  if (peak && peak.posts < DENSE_HOUR) {
    const detail = `Even the busiest hour has only ${countOf(peak.posts, 'post')}, so first reports and alerts may come later here than they did at the time.`;
    return { level: 'partly', title: 'too sparse for exact timing', detail };
  }
  return { level: 'yes', title: 'times known', detail: 'Posts can be timed against the event.' };
}

function authorship({ posts, withAuthor, authors }: Census): Finding {
  if (withAuthor >= NEARLY_ALL * posts) {
    const detail = `The posts come from ${countOf(authors, 'account')}.`;
    return { level: 'yes', title: 'authors known', detail };
  }
  const lacking =
    withAuthor === 0
      ? 'No post names'
      : `Only ${formatPercent(withAuthor / posts)} of the posts name`;
  return {
    level: withAuthor === 0 ? 'no' : 'partly',
    title: withAuthor === 0 ? 'authors unknown' : 'some authors unknown',
    detail: `${lacking} an author, so people cannot be counted. Retweets still show whom they repeat.`,
  };
}

function conversations({ replies }: Census): Finding {
  if (replies === 0) {
    const detail =
      'The archive does not say which post answers which, so conversations cannot be followed.';
    return { level: 'no', title: 'replies not linked', detail };
  }
  const detail = `${countOf(replies, 'post')} can be traced to the post answered.`;
  return { level: 'yes', title: 'replies linked', detail, query: 'is:reply' };
}

function positions({ posts, located }: Census): Finding {
  if (located === 0) {
    const detail = 'No post has a position, so the map shows only the places that people name.';
    return { level: 'no', title: 'positions unknown', detail };
  }
  const isEnough = located >= ENOUGH_POSITIONS * posts;
  return {
    level: isEnough ? 'yes' : 'partly',
    title: isEnough ? 'positions known' : 'few positions',
    detail: `Positions or tagged places come with ${countOf(located, 'post')} (${formatPercent(located / posts, 1)}).`,
    query: 'has:geo',
  };
}

function wholeTexts({ posts, cut }: Census): Finding | undefined {
  if (cut <= (1 - NEARLY_ALL) * posts) return undefined;
  const detail = `${formatPercent(cut / posts)} of the texts are cut short, so words, figures and links at their ends are lost.`;
  return { level: 'partly', title: 'some texts cut short', detail, query: 'is:cut' };
}

function english(languages: LanguageShare[]): Finding | undefined {
  const share = languages.find(({ code }) => code === 'en')?.share ?? 0;
  if (languages.length === 0 || share >= MOSTLY_ENGLISH) return undefined;
  const detail = `About ${formatPercent(1 - share)} of the posts are not in English, and the shipped models and word lists are weaker on those.`;
  return { level: 'partly', title: 'not all English', detail };
}

function volume(collections: Collection[]): Finding | undefined {
  const sample = sampleOf(collections);
  if (!sample) return undefined;
  const [kept, total] = [sample.kept, sample.total].map(formatNumber);
  const detail = `The archive holds ${kept} of the ${total} posts that the collector reports, so counts understate the whole.`;
  return { level: 'partly', title: 'a sample only', detail };
}

/** What the archive can and cannot support. */
export function supportOf(
  census: Census,
  languages: LanguageShare[],
  collections: Collection[],
): Support[] {
  if (census.posts === 0) return [];
  const findings = {
    Timing: timing(census),
    'How much was said': volume(collections),
    'Who spoke': authorship(census),
    Conversations: conversations(census),
    'Where people were': positions(census),
    'Exact wording': wholeTexts(census),
    'Every language': english(languages),
  };
  return Object.entries(findings).flatMap(([subject, found]) =>
    found ? { subject, ...found } : [],
  );
}

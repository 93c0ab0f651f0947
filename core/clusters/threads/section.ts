import type { Case } from '../../case/case.ts';
import { displayZone } from '../../case/settings.ts';
import { sql } from '../../case/sql.ts';
import { countOf, formatNumber, formatPercent } from '../../present/format.ts';
import { describeSpan, LOOSE_COHESION, threadPosts } from '../../present/labels/threads.ts';
import type { Block, Section } from '../../report/section.ts';
import { postsBySeq } from '../../search/posts.ts';
import { type Thread, threadSet } from './list.ts';
import { CLUSTERED_POSTS } from './run.ts';

const LISTED_THREADS = 8;
const LEAST_TEXTS = 5;
const LEAST_INFORMATIVE_SHARE = 0.7;
const LONGEST_EXCERPT = 110;

/** Not one much repeated post, not a bot's template, and not a ragbag. */
function isToldByMany({ distinct, voices, cohesion }: Thread): boolean {
  return (
    Math.min(distinct, voices) >= LEAST_TEXTS &&
    2 * voices >= distinct &&
    cohesion >= LOOSE_COHESION
  );
}

/** The start of a post in its own words, without "RT @name:" and links. */
function excerptOf(text: string): string {
  const words = text
    .replace(/^(?:(?:RT |["“])@\w+:?\s*)+|\bhttps?(?::\S*|…)|\bhtt?…/g, '')
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .replace(/^[\s-]+|[\s:"-]+$/g, '')
    .trim();
  if (words.length <= LONGEST_EXCERPT) return `“${words}”`;
  const lastSpace = words.lastIndexOf(' ', LONGEST_EXCERPT);
  return `“${words.slice(0, lastSpace > 0 ? lastSpace : LONGEST_EXCERPT).toWellFormed()}…”`;
}

/** Those that the `informative` model, if it has run, finds little chatter in. */
async function informativeAmong(theCase: Case, threads: Thread[]): Promise<Thread[]> {
  const chatter = await theCase.all<{ thread: number }>(sql`
    SELECT thread FROM thread_posts JOIN predictions USING (seq) WHERE model = 'informative'
    GROUP BY thread HAVING avg((label = 'informative')::INTEGER) < ${LEAST_INFORMATIVE_SHARE}`);
  const leftOut = new Set(chatter.map(({ thread }) => thread));
  return threads.filter(({ id }) => !leftOut.has(id));
}

/** The threads that are both large and of one piece, each named by its most typical post. */
async function mainThreads(
  theCase: Case,
  threads: Thread[],
): Promise<(Thread & { about: string })[]> {
  const fit = threads.filter(isToldByMany);
  const main = (await informativeAmong(theCase, fit))
    .sort((a, b) => b.distinct * b.cohesion - a.distinct * a.cohesion)
    .slice(0, LISTED_THREADS)
    .sort((a, b) => b.posts - a.posts);
  const seqs = main.flatMap(({ nearest }) => nearest);
  const posts = await postsBySeq(theCase, seqs);
  return main.flatMap((thread) => {
    const typical = posts.find(({ seq }) => thread.nearest.includes(seq));
    return typical ? { ...thread, about: excerptOf(typical.text) } : [];
  });
}

export async function threadSections(theCase: Case): Promise<Section[]> {
  const set = await threadSet(theCase);
  const main = await mainThreads(theCase, set?.threads ?? []);
  if (!set || main.length === 0) return [];

  const zone = await displayZone(theCase);
  const covered = set.threads.reduce((sum, { posts }) => sum + posts, 0);
  const table: Block = {
    kind: 'table',
    title: 'Stories that many posts told',
    columns: ['Most typical post', 'Posts', `Dates (${zone})`],
    rows: main.map((thread) => ({
      cells: [thread.about, thread.posts, describeSpan(thread, zone)],
      cite: threadPosts(thread.id),
    })),
  };
  const [largest] = main;
  const { keep, wanted, seed } = set.options;
  return [
    {
      id: 'threads',
      title: 'Main threads',
      findings: [
        {
          text: `The main thread, of ${countOf(largest.posts, 'post')}, was about ${largest.about}.`,
          cite: threadPosts(largest.id),
        },
      ],
      blocks: [table],
      methods: [
        `Threads are coherent k-means clusters of tf-idf vectors, found day by day and then over what was left, after near-duplicates were set aside (Relevancer; keep ${keep}, ${wanted} wanted, seed ${seed}). At most ${formatNumber(CLUSTERED_POSTS)} different texts are clustered, and the rest join the threads found. Those listed are the greatest in different texts times cohesion, leaving out those with few authors and any in which the informative model finds much chatter.`,
      ],
      limits: [
        `The ${countOf(set.threads.length, 'thread')} hold ${formatPercent(covered / set.posts)} of the posts. Threads go by shared words, so one story can be split over several.`,
      ],
      stale: set.stale,
    },
  ];
}

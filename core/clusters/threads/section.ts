import type { Case } from '../../case/case.ts';
import { displayZone } from '../../case/settings.ts';
import { sql } from '../../case/sql.ts';
import { countOf, formatNumber, formatPercent } from '../../present/format.ts';
import { describeSpan, LOOSE_COHESION, threadPosts } from '../../present/labels/threads.ts';
import type { Block, Section } from '../../report/section.ts';
import { postsBySeq } from '../../search/posts.ts';
import { type Thread, threadSet } from './list.ts';
import { CLUSTERED_POSTS } from './run.ts';

const FEWEST_LISTED = 5;
const MOST_LISTED = 8;
const LEAST_TEXTS = 5;
const INFORMATIVE_SHARE = 0.7;
const LEAST_INFORMATIVE_SHARE = 0.3;
const LONGEST_EXCERPT = 110;

/** Not one much repeated post, and not a bot's template. */
function isToldByMany({ distinct, voices }: Thread): boolean {
  return Math.min(distinct, voices) >= LEAST_TEXTS && 2 * voices >= distinct;
}

/** The start of a post in its own words, without "RT @name:", those addressed and links. */
function excerptOf(text: string): string {
  const words = text
    .replace(/^(?:(?:RT |["“])@\w+:?\s*)+|^(?:@\w+\s+)+|\bhttps?(?::\S*|…)|\bhtt?…/g, '')
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .replace(/^[\s-]+|[\s:"-]+$/g, '')
    .trim();
  if (words.length <= LONGEST_EXCERPT) return `“${words}”`;
  const lastSpace = words.lastIndexOf(' ', LONGEST_EXCERPT);
  return `“${words.slice(0, lastSpace > 0 ? lastSpace : LONGEST_EXCERPT).toWellFormed()}…”`;
}

/** The tight, informative threads, largest first. Where they are few, the next best make up the list. */
async function bestAmong(theCase: Case, threads: Thread[]): Promise<Thread[]> {
  const rows = await theCase.all<{ thread: number; share: number }>(sql`
    SELECT thread, avg((label = 'informative')::INTEGER) AS share
    FROM thread_posts JOIN predictions USING (seq) WHERE model = 'informative' GROUP BY thread`);
  const shares = new Map(rows.map(({ thread, share }) => [thread, share]));
  const informative = ({ id }: Thread): number => shares.get(id) ?? 1;
  const worth = (thread: Thread): number => thread.distinct * thread.cohesion * informative(thread);
  const ranked = threads.toSorted((a, b) => worth(b) - worth(a));
  const best = ranked.filter(
    (thread) => thread.cohesion >= LOOSE_COHESION && informative(thread) >= INFORMATIVE_SHARE,
  );
  const nextBest = ranked.filter(
    (thread) => !best.includes(thread) && informative(thread) >= LEAST_INFORMATIVE_SHARE,
  );
  return [...best, ...nextBest].slice(
    0,
    Math.min(MOST_LISTED, Math.max(FEWEST_LISTED, best.length)),
  );
}

/** The threads that are both large and of one piece, each named by its most typical post. */
async function mainThreads(
  theCase: Case,
  threads: Thread[],
): Promise<(Thread & { about: string })[]> {
  const main = await bestAmong(theCase, threads.filter(isToldByMany));
  main.sort((a, b) => b.posts - a.posts);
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
          text: `The largest story that people told in their own words has ${countOf(largest.posts, 'post')}, such as ${largest.about}`,
          cite: threadPosts(largest.id),
        },
      ],
      blocks: [table],
      methods: [
        `Threads are coherent k-means clusters of tf-idf vectors, found day by day and then over what was left, after near-duplicates were set aside (Relevancer; keep ${keep}, ${wanted} wanted, seed ${seed}). At most ${formatNumber(CLUSTERED_POSTS)} different texts are clustered, and the rest join the threads found. Those listed are the greatest in different texts times cohesion, leaving out those with few authors and those that the informative model takes for chatter.`,
      ],
      limits: [
        `The ${countOf(set.threads.length, 'thread')} hold ${formatPercent(covered / set.posts)} of the posts. Threads go by shared words, so one story can be split over several.`,
      ],
      stale: set.stale,
    },
  ];
}

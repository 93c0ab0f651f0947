import type { Case } from '../case/case.ts';
import { latestResult, revisionOf } from '../case/results.ts';
import { displayZone } from '../case/settings.ts';
import { sql } from '../case/sql.ts';
import type { Job } from '../jobs/job.ts';
import { topicSections } from '../labels/section.ts';
import { countOf, formatNumber, formatPercent } from '../present/format.ts';
import { describeSpan, threadPosts } from '../present/labels/threads.ts';
import type { Block, Section } from '../report/section.ts';
import type { Analysis } from '../review/analysis.ts';
import { FILTER, filterCase } from './filter/run.ts';
import type { FilterSettings } from './filter/tweet4act.ts';
import { type Thread, threadSet } from './threads/list.ts';
import { CLUSTERED_POSTS, clusterCase, type ThreadOptions, THREADS } from './threads/run.ts';

const LISTED_THREADS = 10;
const QUOTED_THREADS = 3;
/** A smaller thread is not worth a line of the report. */
const LEAST_POSTS = 5;

/** Those that the `informative` model, if it has run, does not take for mostly chatter. */
async function informativeAmong(theCase: Case, threads: Thread[]): Promise<Thread[]> {
  const chatter = await theCase.all<{ thread: number }>(sql`
    SELECT thread FROM thread_posts JOIN predictions USING (seq) WHERE model = 'informative'
    GROUP BY thread HAVING avg((label = 'informative')::INTEGER) < 0.5`);
  const leftOut = new Set(chatter.map(({ thread }) => thread));
  return threads.filter(({ id }) => !leftOut.has(id));
}

async function threadSections(theCase: Case): Promise<Section[]> {
  const set = await threadSet(theCase);
  const large = set?.threads.filter(({ posts }) => posts >= LEAST_POSTS) ?? [];
  const main = (await informativeAmong(theCase, large)).slice(0, LISTED_THREADS);
  if (!set || main.length === 0) return [];

  const zone = await displayZone(theCase);
  const about = ({ terms }: Thread): string => `“${terms.join(', ')}”`;
  const covered = set.threads.reduce((sum, { posts }) => sum + posts, 0);
  const table: Block = {
    kind: 'table',
    title: 'The largest informative threads',
    columns: ['Typical words', 'Posts', 'Different texts', `Dates (${zone})`],
    rows: main.map((thread) => ({
      cells: [about(thread), thread.posts, thread.distinct, describeSpan(thread, zone)],
      cite: threadPosts(thread.id),
    })),
  };
  const quotes = main.slice(0, QUOTED_THREADS).map(({ nearest, posts }): Block => ({
    kind: 'quote',
    post: nearest[0],
    note: `Typical of a thread of ${countOf(posts, 'post')}`,
  }));
  const { keep, wanted, seed } = set.options;
  return [
    {
      id: 'threads',
      title: 'Main threads',
      findings: [
        {
          text: `The largest informative thread holds ${countOf(main[0].posts, 'post')}, typically with the words ${about(main[0])}.`,
          cite: threadPosts(main[0].id),
        },
      ],
      blocks: [table, ...quotes],
      methods: [
        `Threads are coherent k-means clusters of tf-idf vectors, found day by day and then over what was left, after near-duplicates were set aside (Relevancer; keep ${keep}, ${wanted} wanted, seed ${seed}). At most ${formatNumber(CLUSTERED_POSTS)} different texts are clustered, and the rest join the threads found. Threads that the informative model takes for mostly chatter are not listed.`,
      ],
      limits: [
        `The ${countOf(set.threads.length, 'thread')} hold ${formatPercent(covered / set.posts)} of the posts. Threads go by shared words, so one story can be split over several.`,
      ],
      stale: set.stale,
    },
  ];
}

async function ensureThreads(theCase: Case, job: Job): Promise<void> {
  const last = await latestResult<ThreadOptions, unknown>(theCase, THREADS, '');
  if (last?.revision === (await revisionOf(theCase))) return;
  await clusterCase(theCase, last?.options ?? {}, job);
}

export const analysis: Analysis = {
  run: (theCase, _hazard, job) => ensureThreads(theCase, job),
  sections: async (theCase) => [
    ...(await threadSections(theCase)),
    ...(await topicSections(theCase)),
  ],
  reruns: [
    {
      kind: THREADS,
      run: (copy, { options }, job) => clusterCase(copy, options as ThreadOptions, job),
    },
    {
      kind: FILTER,
      run: (copy, { options }, job) => filterCase(copy, options as FilterSettings, job),
      views: ['filtered_posts'],
    },
  ],
};

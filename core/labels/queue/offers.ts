import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { type Thread, threadSet } from '../../clusters/threads/list.ts';
import { meanOf } from '../../learning/evaluation/metrics.ts';
import { type PostView, postsBySeq } from '../../search/posts.ts';
import { LIVE_DECISIONS } from '../decide.ts';
import { inOfferOrder, type Strategy } from '../learn/offer-order.ts';
import type { Goal } from './evidence.ts';
import { type Pool, SPOT_CHECK_ORDER } from './pool.ts';
import { trainingFor } from './training.ts';

export interface PostOffer {
  post: PostView;
  /** Drawn at random, and not chosen by the model. */
  check: boolean;
  /** Equal for near-copies. */
  group: number;
  /** How many other posts are near-copies of it. */
  copies: number;
}

export interface ThreadOffer extends Omit<Thread, 'nearest' | 'farthest'> {
  nearest: PostView[];
  farthest: PostView[];
}

export interface Offers<Offer> {
  /** Absent where no model had a say in the order. */
  model?: string;
  offers: Offer[];
}

function offerOf(pool: Pool, post: PostView, key: number, check: boolean): PostOffer {
  const group = pool.group[pool.copyKey.indexOf(key)] as number | undefined;
  if (group === undefined) return { post, check, group: post.seq, copies: 0 };
  return { post, check, group: pool.seq[group], copies: pool.groupPosts[group] - 1 };
}

function spotChecks(reader: Reader, task: string, count: number): Promise<Candidate[]> {
  return reader.all<Candidate>(sql`
    SELECT seq, copy_key AS key FROM posts
    WHERE seq NOT IN (SELECT seq FROM standing_labels WHERE task = ${task})
    ORDER BY ${SPOT_CHECK_ORDER} LIMIT ${count}`);
}

interface Candidate {
  seq: number;
  key: number;
}

/** The unlabelled posts to read next. Random ones are spot checks. */
export async function nextPosts(
  theCase: Case,
  goal: Goal,
  strategy: Strategy | 'random',
  count: number,
): Promise<Offers<PostOffer>> {
  const { pool, offers, margins, model } = await trainingFor(theCase, goal);
  const check = strategy === 'random';
  const candidates = check
    ? await spotChecks(theCase, goal.task.name, count)
    : offers[strategy]
        .slice(0, count)
        .map((row) => ({ seq: pool.seq[row], key: pool.copyKey[row] }));
  const keys = new Map(candidates.map(({ seq, key }) => [seq, key]));
  const posts = await postsBySeq(theCase, [...keys.keys()]);
  return {
    model: margins && !check ? model : undefined,
    offers: posts.map((post) => offerOf(pool, post, keys.get(post.seq) as number, check)),
  };
}

/** Threads with the posts that their cards show. */
export async function withCards(reader: Reader, threads: Thread[]): Promise<ThreadOffer[]> {
  const seqs = threads.flatMap(({ nearest, farthest }) => [...nearest, ...farthest]);
  const posts = new Map((await postsBySeq(reader, seqs)).map((post) => [post.seq, post]));
  const postsOf = (shown: number[]): PostView[] => shown.flatMap((seq) => posts.get(seq) ?? []);
  return threads.map((thread) => ({
    ...thread,
    nearest: postsOf(thread.nearest),
    farthest: postsOf(thread.farthest),
  }));
}

export interface ThreadOffers extends Offers<ThreadOffer> {
  /** How many threads have no decision yet, and how many there are. */
  open: number;
  total: number;
  stale: boolean;
}

/** The undecided threads of those found for `query`, placed by the margins of their cards' posts. */
export async function nextThreads(
  theCase: Case,
  goal: Goal,
  { query, strategy, count }: { query: string; strategy: Strategy | 'largest'; count: number },
): Promise<ThreadOffers | null> {
  const set = await threadSet(theCase, query);
  if (!set) return null;
  const decided = await theCase.all<{ thread: number }>(
    sql`SELECT DISTINCT thread FROM ${LIVE_DECISIONS} WHERE task = ${goal.task.name}`,
  );
  const done = new Set(decided.map(({ thread }) => thread));
  let open = set.threads.filter(({ id }) => !done.has(id));
  const counts = { open: open.length, total: set.threads.length, stale: set.stale };

  let model: string | undefined;
  if (strategy !== 'largest') {
    const training = await trainingFor(theCase, goal);
    if (training.margins) {
      const { pool, margins } = training;
      const marginOf = new Map(Array.from(pool.seq, (seq, row) => [seq, margins[row]]));
      const means = open.map(({ nearest, farthest }) =>
        meanOf([...nearest, ...farthest].flatMap((seq) => marginOf.get(seq) ?? [])),
      );
      open = inOfferOrder([...open.keys()], means, strategy).map((place) => open[place]);
      model = training.model;
    }
  }
  return { ...counts, model, offers: await withCards(theCase, open.slice(0, count)) };
}

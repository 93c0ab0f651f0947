import { sum } from 'd3-array';
import { timeInId } from '../../../core/archive/ids.ts';
import { sql } from '../../../core/case/sql.ts';
import { filterCase } from '../../../core/clusters/filter/run.ts';
import { NO_THREAD } from '../../../core/clusters/threads/extend.ts';
import {
  findThreads,
  type FoundThreads,
  type ThreadSettings,
} from '../../../core/clusters/threads/find.ts';
import { DEFAULT_BOILERPLATE } from '../../../core/clusters/threads/normalise.ts';
import { threadOptionsSchema } from '../../../core/clusters/threads/run.ts';
import { quietJob } from '../../../core/jobs/job.ts';
import { meanOf } from '../../../core/learning/evaluation/metrics.ts';
import { DAY } from '../../../core/present/format.ts';
import { readCrisisLex } from '../datasets.ts';
import { type Row, withImported } from '../suite.ts';

const { progress } = quietJob();

/** Threads with the product's default settings. */
export function threadsIn(
  posts: { id: string; text: string }[],
  keep: ThreadSettings['keep'],
): FoundThreads {
  const sample = {
    texts: posts.map(({ text }) => text),
    day: Float64Array.from(posts, ({ id }) => Math.floor((timeInId(id) ?? NaN) / DAY)),
    copies: new Uint32Array(posts.length).fill(1),
  };
  const settings = { ...threadOptionsSchema.parse({ keep }), boilerplate: DEFAULT_BOILERPLATE };
  return findThreads(sample, settings, progress);
}

/** The ids of an archive's posts that pass the filter. */
function keptByFilter(path: string): Promise<Set<string>> {
  return withImported([path], async (theCase) => {
    await filterCase(theCase, {}, quietJob());
    const kept = await theCase.all<{ id: string }>(
      sql`SELECT id FROM posts SEMI JOIN filtered_posts USING (seq)`,
    );
    return new Set(kept.map(({ id }) => id));
  });
}

/** On the five CrisisLexT6 events, whose posts are labelled on or off topic. */
export async function* clusterRows(data: string): AsyncGenerator<Row> {
  const events = readCrisisLex(data, 'T6').map(({ path, posts }) => ({
    path,
    posts,
    onTopic: posts.map(({ label }) => Number(label === 'on-topic')),
  }));
  for (const keep of ['trimmed', 'relevancer'] as const) {
    const scores = events.map(({ posts, onTopic }) => {
      const { cards, threadOf } = threadsIn(posts, keep);
      const tallies = cards.map(() => [0, 0]);
      threadOf.forEach((thread, row) => thread === NO_THREAD || tallies[thread][onTopic[row]]++);
      const covered = threadOf.filter((thread) => thread !== NO_THREAD).length;
      const agreeing = tallies.reduce((sum, tally) => sum + Math.max(...tally), 0);
      return { coverage: covered / posts.length, purity: agreeing / covered };
    });
    const test = `Threads on CrisisLexT6, --keep ${keep}`;
    yield { test, measure: 'share of posts covered', ours: meanOf(scores.map((s) => s.coverage)) };
    yield { test, measure: 'purity, on or off topic', ours: meanOf(scores.map((s) => s.purity)) };
  }

  const filtered = [];
  for (const { path, posts, onTopic } of events) {
    const ids = await keptByFilter(path);
    const kept = onTopic.filter((_, row) => ids.has(posts[row].id));
    filtered.push({ precision: meanOf(kept), recall: sum(kept) / sum(onTopic) });
  }
  const test = 'Tweet4act’s filter on CrisisLexT6';
  yield {
    test,
    measure: 'share of kept posts on topic',
    baseline: meanOf(events.map(({ onTopic }) => meanOf(onTopic))),
    ours: meanOf(filtered.map(({ precision }) => precision)),
  };
  yield {
    test,
    measure: 'share of on-topic posts kept',
    ours: meanOf(filtered.map((f) => f.recall)),
  };
}

import { z } from 'zod';
import type { Case } from '../../case/case.ts';
import { loadCorpus } from '../../case/corpus.ts';
import { latestResult, revisionOf, saveResult } from '../../case/results.ts';
import { joinBatches, scanPosts } from '../../case/scan-posts.ts';
import { type Reader, sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import { mapTask, runTask } from '../../jobs/pool.ts';
import type { FilterCluster, FilterSettings } from './tweet4act.ts';

export const FILTER = 'tweet4act-filter';
const SAMPLED_POSTS = 2000;

/** The paper's slides give neither k nor m. */
export const filterSchema = z.object({
  k: z.int().min(2).max(100).default(10),
  fraction: z.number().gt(0).max(1).default(0.5),
  seed: z.int().default(1),
});

export interface FilterSummary {
  posts: number;
  /** Posts that pass, counting copies. */
  kept: number;
  clusters: FilterCluster[];
}

async function filterPosts(
  theCase: Case,
  { k, fraction, seed }: FilterSettings,
  job: Job,
): Promise<Omit<FilterSummary, 'kept'> & { kept: Uint32Array }> {
  job.progress('Choosing medoids');
  const sampled = sql`seq IN (
    SELECT min(seq) FROM posts GROUP BY copy_key
    ORDER BY hash(copy_key + ${seed}), copy_key LIMIT ${SAMPLED_POSTS})`;
  const sample = await loadCorpus(theCase, sampled, job.signal);
  const medoids = await runTask('clusters', 'chooseMedoids', { sample, k }, job);
  const measured = await scanPosts(
    theCase,
    { columns: ['copyKey'], feature: 'clusters', stage: 'Measuring each post' },
    job,
    ({ batches, posts, terms, workers }) => {
      const task = { input: { medoids, terms }, workers };
      return joinBatches(mapTask('clusters', 'measurePosts', task, batches, job), posts);
    },
  );
  if (!measured) return { posts: 0, clusters: [], kept: new Uint32Array() };
  const input = { posts: measured, medoids, fraction };
  return { posts: measured.seq.length, ...(await runTask('clusters', 'keepNearest', input, job)) };
}

/** Runs the filter over the posts in play. The query `tweet4act:kept` then finds those that pass. */
export async function filterCase(
  theCase: Case,
  given: Partial<FilterSettings>,
  job: Job,
): Promise<FilterSummary> {
  const settings = filterSchema.parse(given);
  const revision = await revisionOf(theCase);
  const { posts, clusters, kept } = await filterPosts(theCase, settings, job);
  const value = { posts, kept: kept.length, clusters };
  await theCase.write(
    'filter',
    { ...settings, kept: value.kept },
    async (transaction) => {
      await transaction.run(sql`DELETE FROM filtered_posts`);
      await transaction.append('filtered_posts', { seq: kept });
      await saveResult(transaction, { kind: FILTER, name: '', options: settings, value, revision });
    },
    job.signal,
  );
  return value;
}

export async function storedFilter(reader: Reader): Promise<FilterSummary | undefined> {
  return (await latestResult<FilterSettings, FilterSummary>(reader, FILTER, ''))?.value;
}

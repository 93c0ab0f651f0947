import { z } from 'zod';
import type { Case } from '../../case/case.ts';
import { loadCorpus } from '../../case/corpus.ts';
import { latestResult, revisionOf, saveResult } from '../../case/results.ts';
import { type Reader, sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import { runTask } from '../../jobs/pool.ts';
import type { FilterCluster, FilterSettings } from './tweet4act.ts';

export const FILTER = 'tweet4act-filter';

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
  /** Each `medoid` is a post's `seq`. */
  clusters: FilterCluster[];
}

/** Runs the filter over the posts in play. The query `tweet4act:kept` then finds those that pass. */
export async function filterCase(
  theCase: Case,
  given: Partial<FilterSettings>,
  job: Job,
): Promise<FilterSummary> {
  const settings = filterSchema.parse(given);
  const revision = await revisionOf(theCase);
  const corpus = await loadCorpus(theCase, undefined, job.signal);
  const { clusters, kept } = await runTask('clusters', 'filterOf', { corpus, settings }, job);
  const value = {
    posts: corpus.size,
    kept: kept.length,
    clusters: clusters.map((cluster) => ({ ...cluster, medoid: corpus.seq[cluster.medoid] })),
  };
  await theCase.write(
    'filter',
    { ...settings, kept: value.kept },
    async (transaction) => {
      await transaction.run(sql`DELETE FROM filtered_posts`);
      await transaction.append('filtered_posts', { seq: kept.map((row) => corpus.seq[row]) });
      await saveResult(transaction, { kind: FILTER, name: '', options: settings, value, revision });
    },
    job.signal,
  );
  return value;
}

export async function storedFilter(reader: Reader): Promise<FilterSummary | undefined> {
  return (await latestResult<FilterSettings, FilterSummary>(reader, FILTER, ''))?.value;
}

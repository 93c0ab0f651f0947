import type { Job } from '../jobs/job.ts';
import { move } from '../jobs/moved.ts';
import { PARALLEL_WORKERS, warmUp } from '../jobs/pool.ts';
import type { Feature } from '../jobs/tasks.ts';
import { sharedArray } from '../shared-memory.ts';
import type { PostCorpus } from '../text/corpus.ts';
import type { PackedTerms } from '../text/terms.ts';
import { EXACT_TIME, inImportOrder, loadTerms } from './corpus.ts';
import { readBatches } from './read-columns.ts';
import { join, type Reader, sql, type Sql } from './sql.ts';
import type { Numbers, NumbersClass } from './vectors.ts';

/** Each worker looks at the whole vocabulary, so it must have enough to do, and they stay few. */
const POSTS_A_WORKER = 100_000;
const MOST_WORKERS = 4;

const COLUMNS = {
  copyKey: sql`copy_key AS copyKey`,
  time: sql`${EXACT_TIME} AS time`,
};
type Column = keyof typeof COLUMNS;

interface ScanPlan<Name extends Column> {
  /** Beside `seq` and `tokens`. */
  columns: Name[];
  where?: Sql;
  /** The feature whose workers are started meanwhile. */
  feature: Feature;
  /** What the job's progress is called. */
  stage: string;
}

/** What `mapTask` needs to pass every post through workers. */
interface Scan<Name extends Column> {
  batches: AsyncIterable<Pick<PostCorpus, 'seq' | 'tokens' | Name>>;
  posts: number;
  terms: PackedTerms;
  workers: number;
}

/** Gives `use` the posts in play in batches, in the order of import, never holding them all. */
export async function scanPosts<Name extends Column, Result>(
  reader: Reader,
  { columns, where, feature, stage }: ScanPlan<Name>,
  job: Job,
  use: (scan: Scan<Name>) => Promise<Result>,
): Promise<Result> {
  type Batches = Scan<Name>['batches'];
  async function* withProgress(batches: Batches, posts: number): Batches {
    let done = 0;
    for await (const batch of batches) {
      job.progress(stage, (done += batch.seq.length) / posts);
      yield move(batch);
    }
  }
  const scan = async (batches: Batches, posts: number): Promise<Result> => {
    const wanted = 1 + Math.floor(posts / POSTS_A_WORKER);
    const workers = Math.min(wanted, PARALLEL_WORKERS, MOST_WORKERS);
    warmUp(feature, workers, job);
    const terms = await loadTerms(reader, job.signal);
    return use({ batches: withProgress(batches, posts), posts, terms, workers });
  };
  const from = await inImportOrder(reader, where, job.signal);
  const selected = join([sql`seq, tokens`, ...columns.map((name) => COLUMNS[name])], ', ');
  return readBatches(reader, sql`SELECT ${selected} ${from}`, scan, job.signal);
}

/**
 * Joins the answers for all `posts` in shared memory. A column may have several numbers for each
 * post. Undefined where there are no posts.
 */
export async function joinBatches<
  Batch extends Record<keyof Batch, Numbers> & { seq: Uint32Array },
>(batches: AsyncIterable<Batch>, posts: number): Promise<Batch | undefined> {
  const joined: Record<string, Numbers> = {};
  let row = 0;
  for await (const batch of batches) {
    for (const [name, column] of Object.entries<Numbers>(batch)) {
      const width = column.length / batch.seq.length;
      joined[name] ??= sharedArray<Numbers>(column.constructor as NumbersClass, posts * width);
      joined[name].set(column, row * width);
    }
    row += batch.seq.length;
  }
  return row > 0 ? (joined as Batch) : undefined;
}

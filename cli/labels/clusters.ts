import type { Command } from 'commander';
import type { FilterSettings } from '../../core/clusters/filter/tweet4act.ts';
import type { ThreadSettings } from '../../core/clusters/threads/find.ts';
import { WrongUsage } from '../../core/errors.ts';
import { countOf, formatNumber } from '../../core/present/format.ts';
import { postDocument, postLine } from '../documents.ts';
import { choice, integerFrom, numberFrom } from '../options.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';
import { threadDocument, threadLines } from './threads.ts';

type ClusterOptions = JsonOption & Partial<ThreadSettings> & { query?: string; limit?: number };

const THREADS_SHOWN = 10;

async function clusters(dir: string, options: ClusterOptions): Promise<void> {
  const { boilerplateOf, clusterCase } = await import('../../core/clusters/threads/run.ts');
  const { threadSet } = await import('../../core/clusters/threads/list.ts');
  const { withCards } = await import('../../core/labels/queue/offers.ts');
  const { limit = options.json ? Infinity : THREADS_SHOWN } = options;
  const { run, shown } = await withCase(dir, async (theCase, job) => {
    const boilerplate = [...(await boilerplateOf(theCase)), ...(options.boilerplate ?? [])];
    const run = await clusterCase(theCase, { ...options, boilerplate }, job);
    const threads = (await threadSet(theCase, options.query))?.threads ?? [];
    return { run, shown: await withCards(theCase, threads.slice(0, limit)) };
  });
  const { posts, covered } = run;
  print(options, { posts, covered, threads: shown.map(threadDocument) }, () => [
    ...shown.flatMap(threadLines),
    `Found ${countOf(run.threads.length, 'thread')}, with ${formatNumber(covered)} of ${countOf(posts, 'post')}.`,
  ]);
}

async function filter(dir: string, options: JsonOption & Partial<FilterSettings>): Promise<void> {
  if (options.fraction === 0) throw new WrongUsage('A fraction of 0 would keep no post.');
  const { filterCase } = await import('../../core/clusters/filter/run.ts');
  const { postsBySeq } = await import('../../core/search/posts.ts');
  const result = await withCase(dir, async (theCase, job) => {
    const summary = await filterCase(theCase, options, job);
    const seqs = summary.clusters.map(({ medoid }) => medoid);
    const medoids = (await postsBySeq(theCase, seqs)).map(postDocument);
    const found = summary.clusters.map((cluster, at) => ({ ...cluster, medoid: medoids[at] }));
    return { ...summary, clusters: found };
  });
  print(options, result, ({ posts, kept, clusters: found }) => [
    ...found.map(
      ({ silhouette, size, kept: ofCluster, medoid }) =>
        `silhouette ${silhouette.toFixed(3)}, kept ${ofCluster} of ${size}: ${postLine(medoid)}`,
    ),
    `Kept ${formatNumber(kept)} of ${countOf(posts, 'post')}. Search for tweet4act:kept to see them.`,
  ]);
}

export function addClusterCommands(program: Command): void {
  program
    .command('clusters <case>')
    .description('find information threads: groups of posts that say much the same')
    .option('--query <query>', 'cluster only the posts that match')
    .addOption(
      choice(
        '--keep <which>',
        'the cores of clusters (default), only those that the paper calls coherent, or all',
        ['trimmed', 'relevancer', 'all'],
      ),
    )
    .option('--wanted <n>', 'stop relaxing the limits at this many (default 200)', integerFrom(1))
    .option('--boilerplate <phrases...>', 'more phrases to ignore at either end of a post')
    .option('--seed <n>', 'for the starting centres', integerFrom(0))
    .option('--limit <n>', 'show this many, largest first (10; all with --json)', integerFrom(0))
    .action(clusters);
  program
    .command('filter <case>')
    .description('keep the posts most typical of the archive, with Tweet4act’s filter')
    .option('--k <n>', 'the number of medoids (default 10)', integerFrom(2, 100))
    .option('--fraction <m>', 'the share of each cluster to keep (default 0.5)', numberFrom(0, 1))
    .option('--seed <n>', 'for the sample', integerFrom(0))
    .action(filter);
}

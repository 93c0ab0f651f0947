import type { Case } from '../../case/case.ts';
import { inImportOrder, loadPackedCorpus } from '../../case/corpus.ts';
import { readColumns } from '../../case/read-columns.ts';
import { revisionOf, saveResult } from '../../case/results.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import { freeMemory } from '../../jobs/free-memory.ts';
import type { Job } from '../../jobs/job.ts';
import { runTask, warmUp } from '../../jobs/pool.ts';
import { loadModel } from '../../learning/store/models.ts';
import { loadBackground } from '../background/store.ts';
import type { Profile } from '../profile.ts';
import { regionSql } from '../region.ts';
import type { Filter } from '../watch/classify.ts';
import type { ReplayPosts } from '../watch/evidence.ts';
import type { Pass } from '../watch/pass.ts';
import { FIRST_TASKS, replayEverything } from './replay-everything.ts';
import { currentOutages, REPLAY, type ReplayOptions, type Run } from './store.ts';

/** A replay holds every post's tokens. From this many, all other memory is given up for it. */
const MANY_POSTS = 3_000_000;

async function loadFilter(reader: Reader, profile: Profile): Promise<Filter | undefined> {
  if (!profile.classifier || profile.watch === 'everything') return undefined;
  const { model: name, label } = profile.classifier;
  const model = await loadModel(reader, name);
  if (model.labels.includes(label)) return { model, label };
  throw new Refusal(
    `The model ${name} has no label "${label}". It has ${model.labels.join(', ')}.`,
  );
}

async function loadPosts(reader: Reader, profile: Profile, job: Job): Promise<ReplayPosts> {
  const where = profile.region ? regionSql(profile.region) : undefined;
  const from = await inImportOrder(reader, where, job.signal);
  const corpus = await loadPackedCorpus(reader, from, job.signal);
  const isGeotagged = await reader.first(
    sql`SELECT 1 FROM imported_posts WHERE lat IS NOT NULL LIMIT 1`,
  );
  if (!isGeotagged) return corpus;
  const positions = await readColumns<{ lat: Float64Array; lon: Float64Array }>(
    reader,
    sql`SELECT coalesce(lat, 'NaN') AS lat, coalesce(lon, 'NaN') AS lon ${from}`,
    job.signal,
  );
  return { ...corpus, ...positions };
}

async function passOver(
  theCase: Case,
  { profile, background, outages }: ReplayOptions,
  isLarge: boolean,
  job: Job,
): Promise<Pass> {
  const filter = await loadFilter(theCase, profile);
  const chosen = background ? await loadBackground(theCase, background) : undefined;
  warmUp('bursts', profile.watch === 'everything' ? FIRST_TASKS : 1, job);
  const posts = await loadPosts(theCase, profile, job);
  if (isLarge) await theCase.emptyCache();
  const input = { profile, outages, filter, background: chosen, posts };
  return profile.watch === 'everything'
    ? replayEverything(input, job)
    : runTask('bursts', 'replayTopics', input, job);
}

/** Replays the posts in play, and keeps the run. By default it knows the declared outages. */
export async function replayCase(
  theCase: Case,
  given: Pick<ReplayOptions, 'profile'> & Partial<ReplayOptions>,
  job: Job,
): Promise<Run> {
  const { profile, background = null, outages = await currentOutages(theCase) } = given;
  const options = { profile, background, outages };
  job.progress('Loading the posts');
  const revision = await revisionOf(theCase);
  const isLarge =
    (await theCase.value<number>(sql`SELECT count(*) FROM imported_posts`)) >= MANY_POSTS;
  if (isLarge) await freeMemory();
  const { topicPosts, ...value } = await passOver(theCase, options, isLarge, job);
  if (isLarge) await freeMemory();
  const result = { kind: REPLAY, name: profile.name, options, value, revision };
  const id = await theCase.write(
    REPLAY,
    { ...options, alerts: value.alerts.length },
    async (transaction) => {
      const run = (transaction.details.run = await saveResult(transaction, result));
      const runs = new Uint32Array(topicPosts.seq.length).fill(run);
      await transaction.append('replay_posts', { run: runs, ...topicPosts });
      return run;
    },
    job.signal,
  );
  return { id, ...options, ...value };
}

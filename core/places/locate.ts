import type { Case } from '../case/case.ts';
import { findResults, revisionOf, saveResult } from '../case/results.ts';
import { type Reader, sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import type { Resolved, Unresolved, Written } from './gazetteer/resolve.ts';
import { localPlaces } from './local-places.ts';
import type { LocalPlace } from './place.ts';
import type { Survey } from './tasks.ts';
import { findRepeats, lastSeq, packTexts, readInBatches } from './text-batches.ts';

const SURVEYED_POSTS = 20_000;
/** Rarer spellings, profiles and squares than these stay off the map. */
const MOST_RESOLVED = 100_000;

interface PlaceCounts {
  mentions: number;
  places: number;
}

/** What is learned of a case's posts before any is read. */
export interface Surveyed {
  /** Distinct texts from all through the case, packed. */
  sample: Uint8Array;
  survey: Survey;
}

const lastSurvey = new WeakMap<
  Case,
  Pick<Survey, 'usages'> & { revision: string; sample: Uint8Array }
>();

async function sampleTexts(reader: Reader): Promise<Uint8Array> {
  const every = Math.ceil(((await lastSeq(reader)) + 1) / SURVEYED_POSTS);
  return packTexts(
    reader,
    sql`SELECT min(seq) AS item, '' AS note, arg_min(text, seq) AS text
        FROM posts WHERE seq % ${every} = 0 GROUP BY copy_key`,
  );
}

/** Surveys the posts as `reader` sees them. Places and facts share one survey. */
export async function surveyPosts(theCase: Case, reader: Reader, job: Job): Promise<Surveyed> {
  const revision = await revisionOf(reader);
  let last = lastSurvey.get(theCase);
  if (last?.revision !== revision) {
    const sample = await sampleTexts(reader);
    last = { revision, sample, usages: await runTask('places', 'survey', sample, job) };
    lastSurvey.set(theCase, last);
  }
  return { sample: last.sample, survey: { usages: last.usages, local: await localPlaces(reader) } };
}

async function findMentions(transaction: Transaction, survey: Survey, job: Job): Promise<void> {
  await findRepeats(transaction);
  await readInBatches(
    transaction,
    sql`SELECT seq AS item, '' AS note, text FROM posts ANTI JOIN repeats USING (seq)`,
    await lastSeq(transaction),
    (packed) => runTask('places', 'findMentions', { packed, survey }, job),
    async (columns, share) => {
      job.progress('Finding places', share);
      await transaction.append('place_mentions', columns);
    },
  );
}

async function unresolved(reader: Reader, survey: Survey): Promise<Unresolved> {
  const commonest = sql`GROUP BY text ORDER BY posts DESC, text LIMIT ${MOST_RESOLVED}`;
  const mention = await reader.all<Written>(
    sql`SELECT text, count(*) AS posts FROM place_mentions ${commonest}`,
  );
  const profile = await reader.all<Written>(sql`
    SELECT text, count(*) AS posts
    FROM (SELECT profile_location AS text FROM posts WHERE profile_location <> '') ${commonest}`);
  const geotag = await reader.all<Unresolved['geotag'][number]>(sql`
    SELECT text, count(*) AS posts, round(avg(lat), 4) AS lat, round(avg(lon), 4) AS lon
    FROM geotag_squares ${commonest}`);
  return { mention, profile, geotag, ...survey };
}

async function keepResolved(
  transaction: Transaction,
  { readings, places }: Resolved,
): Promise<void> {
  await transaction.append('place_readings', {
    layer: readings.map(({ layer }) => layer),
    text: readings.map(({ text }) => text),
    place: readings.map(({ place }) => place),
  });
  await transaction.append('places', {
    id: places.map(({ id }) => id),
    name: places.map(({ name }) => name),
    kind: places.map(({ kind }) => kind),
    region: places.map(({ region }) => region),
    country: places.map(({ country }) => country),
    lat: Float64Array.from(places, ({ lat }) => lat),
    lon: Float64Array.from(places, ({ lon }) => lon),
  });
}

/** Finds the places that posts name, and resolves them with the geotags and profile locations. */
export function locatePosts(theCase: Case, job: Job): Promise<PlaceCounts> {
  const work = async (transaction: Transaction): Promise<PlaceCounts> => {
    job.progress('Finding places');
    const revision = await revisionOf(transaction);
    const { survey } = await surveyPosts(theCase, transaction, job);
    await transaction.run(
      sql`DELETE FROM place_mentions; DELETE FROM place_readings; DELETE FROM places`,
    );
    await findMentions(transaction, survey, job);

    job.progress('Looking places up');
    // Repeats are copied only afterwards, so that one much-repeated post does not sway the geography.
    const resolved = await runTask('places', 'resolve', await unresolved(transaction, survey), job);
    await keepResolved(transaction, resolved);
    await transaction.run(sql`
      INSERT INTO place_mentions
      SELECT repeats.seq, found.* EXCLUDE (seq)
      FROM place_mentions found JOIN repeats ON original = found.seq`);

    const mentions = await transaction.value<number>(sql`SELECT count(*) FROM place_mentions`);
    const value = { mentions, places: resolved.places.length };
    Object.assign(transaction.details, value);
    await saveResult(transaction, {
      kind: 'places',
      name: '',
      options: { local: survey.local },
      value,
      revision,
    });
    return value;
  };
  return theCase.write('places', {}, work, job.signal);
}

/** Whether the stored places were found in today's posts with today's gazetteer; undefined if never. */
export async function arePlacesFresh(reader: Reader): Promise<boolean | undefined> {
  // The tables hold the newest run, even where an older one was of today's posts.
  const [result] = await findResults<{ local: LocalPlace[] }, PlaceCounts>(
    reader,
    sql`kind = 'places'`,
    1,
  );
  if (!result) return undefined;
  const sameGazetteer =
    JSON.stringify(result.options.local) === JSON.stringify(await localPlaces(reader));
  return sameGazetteer && result.revision === (await revisionOf(reader));
}

export function ensureLocated(theCase: Case, job: Job): Promise<void> {
  return theCase.inTurn('locate', async () => {
    if (!(await arePlacesFresh(theCase))) await locatePosts(theCase, job);
  });
}

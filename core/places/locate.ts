import { isDeepStrictEqual } from 'node:util';
import type { Case } from '../case/case.ts';
import { lastRun, revisionOf, saveResult } from '../case/results.ts';
import { type Reader, sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import type { Resolved, Unresolved, Written } from './gazetteer/resolve.ts';
import { localPlaces } from './local-places.ts';
import type { LocalPlace } from './place.ts';
import { type Surveyed, surveyPosts } from './survey.ts';
import type { Survey } from './tasks.ts';
import { findRepeats, lastSeq, readInBatches } from './text-batches.ts';

/** Rarer spellings, profiles and squares than these stay off the map. */
const MOST_RESOLVED = 100_000;

interface PlaceCounts {
  mentions: number;
  places: number;
}

interface PlaceOptions {
  local: LocalPlace[];
  basis?: Surveyed['basis'];
}

async function findMentions(transaction: Transaction, survey: Survey, job: Job): Promise<void> {
  await transaction.run(sql`DELETE FROM place_mentions`);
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
  await transaction.run(sql`
    INSERT INTO place_mentions
    SELECT repeats.seq, found.* EXCLUDE (seq)
    FROM place_mentions found JOIN repeats ON original = found.seq`);
}

async function unresolved(reader: Reader, survey: Survey): Promise<Unresolved> {
  const commonest = sql`GROUP BY text ORDER BY posts DESC, text LIMIT ${MOST_RESOLVED}`;
  // Repeats are left out, so that one much-repeated post does not sway the geography.
  const mention = await reader.all<Written>(
    sql`SELECT text, count(*) AS posts FROM place_mentions ANTI JOIN repeats USING (seq) ${commonest}`,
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

/**
 * Finds the places that posts name, and resolves them with the geotags and profile locations. If it
 * `mayReuse` the last run, and posts have only been excluded since, none is read again.
 */
export function locatePosts(theCase: Case, job: Job, mayReuse = false): Promise<PlaceCounts> {
  const work = async (transaction: Transaction): Promise<PlaceCounts> => {
    job.progress('Finding places');
    const revision = await revisionOf(transaction);
    const { survey, basis } = await surveyPosts(theCase, transaction, job);
    const options: PlaceOptions = { local: survey.local, basis };
    const isAsBefore = isDeepStrictEqual((await lastRun(transaction, 'places'))?.options, options);
    await findRepeats(transaction);
    if (mayReuse && basis !== null && isAsBefore) {
      await transaction.run(
        sql`DELETE FROM place_mentions WHERE seq IN (SELECT seq FROM excluded_posts)`,
      );
    } else {
      await findMentions(transaction, survey, job);
    }

    job.progress('Looking places up');
    const resolved = await runTask('places', 'resolve', await unresolved(transaction, survey), job);
    await transaction.run(sql`DELETE FROM place_readings; DELETE FROM places`);
    await keepResolved(transaction, resolved);

    const mentions = await transaction.value<number>(sql`SELECT count(*) FROM place_mentions`);
    const value = { mentions, places: resolved.places.length };
    Object.assign(transaction.details, value);
    await saveResult(transaction, { kind: 'places', name: '', options, value, revision });
    return value;
  };
  return theCase.write('places', {}, work, job.signal);
}

/** Whether the stored places were found in today's posts with today's gazetteer; undefined if never. */
export async function arePlacesFresh(reader: Reader): Promise<boolean | undefined> {
  const result = await lastRun<PlaceOptions, PlaceCounts>(reader, 'places');
  if (!result) return undefined;
  const sameGazetteer =
    JSON.stringify(result.options.local) === JSON.stringify(await localPlaces(reader));
  return sameGazetteer && result.revision === (await revisionOf(reader));
}

export function ensureLocated(theCase: Case, job: Job): Promise<void> {
  return theCase.inTurn('locate', async () => {
    if (!(await arePlacesFresh(theCase))) await locatePosts(theCase, job, true);
  });
}

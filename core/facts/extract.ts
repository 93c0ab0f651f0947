import type { Case } from '../case/case.ts';
import { findResults, revisionOf, saveResult } from '../case/results.ts';
import { type Reader, sql, type Sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { hazardOf } from '../hazards/guess.ts';
import type { Hazard } from '../hazards/hazards.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import { localPlaces } from '../places/local-places.ts';
import { ensureLocated, type Surveyed, surveyPosts } from '../places/locate.ts';
import { findRepeats, lastSeq, readInBatches } from '../places/text-batches.ts';
import { type Origin, OTHER_EVENTS } from '../present/facts/infobox.ts';
import { caseAttributes, editedAttributes, otherEventWords } from './schema.ts';
import { findCandidates } from './store/candidates.ts';
import { collectPassages, savedPages } from './store/pages.ts';
import { assignSeries, dropForeignFacts, setLesserEventsApart } from './store/series.ts';
import type { PostFact, Setting } from './tasks.ts';

const YEAR = sql`coalesce(year(epoch_ms(time::BIGINT)), 0)::VARCHAR`;

/** All that the reading depends on, besides the posts. */
async function inputsOf(reader: Reader, hazard: Hazard): Promise<object> {
  return {
    hazard: hazard.name,
    attributes: await editedAttributes(reader),
    pages: (await savedPages(reader)).map(({ sha256 }) => sha256),
    local: await localPlaces(reader),
  };
}

async function keep(transaction: Transaction, origin: Origin, facts: PostFact[]): Promise<void> {
  await transaction.append('found_facts', {
    origin: facts.map(() => origin),
    item: Uint32Array.from(facts, ({ item }) => item),
    attribute: facts.map(({ attribute }) => attribute),
    value: Float64Array.from(facts, ({ value }) => value ?? NaN),
    detail: facts.map(({ detail }) => detail),
    bound: facts.map(({ bound }) => bound),
    written: facts.map(({ written }) => written),
    place: facts.map(({ place }) => place),
    source: facts.map(({ source }) => source),
    start: Uint32Array.from(facts, ({ start }) => start),
    stop: Uint32Array.from(facts, ({ stop }) => stop),
    series: facts.map(({ isAside }) => (isAside ? OTHER_EVENTS : '')),
  });
}

async function settingOf(
  reader: Reader,
  { sample, survey }: Surveyed,
  hazard: Hazard,
  job: Job,
): Promise<Setting> {
  return {
    attributes: await caseAttributes(reader),
    survey,
    storms: await runTask('facts', 'storms', sample, job),
    ownKind: hazard.words.flatMap((word) => [word, `${word}s`]),
    otherKinds: otherEventWords(hazard.name),
  };
}

/** Gives each repeat the facts of its original. */
function spreadToRepeats(transaction: Transaction): Promise<void> {
  return transaction.run(sql`
    INSERT INTO found_facts
    SELECT found.* REPLACE (seq AS item) FROM found_facts found JOIN repeats ON original = item
    WHERE origin = 'posts'`);
}

/** Reads the facts of the posts and pages. The places must have been found. */
export function extractFacts(theCase: Case, hazard: Hazard, job: Job): Promise<void> {
  const work = async (transaction: Transaction): Promise<void> => {
    job.progress('Reading facts');
    const [revision, options] = [
      await revisionOf(transaction),
      await inputsOf(transaction, hazard),
    ];
    const surveyed = await surveyPosts(theCase, transaction, job);
    const setting = await settingOf(transaction, surveyed, hazard, job);
    const read = (origin: Origin, texts: Sql, lastItem: number): Promise<void> =>
      readInBatches(
        transaction,
        texts,
        lastItem,
        (packed) => runTask('facts', 'readFacts', { packed, setting }, job),
        (facts, share) => {
          job.progress(`Reading facts in ${origin}`, share);
          return keep(transaction, origin, facts);
        },
      );

    await transaction.run(sql`DELETE FROM found_facts`);
    await findCandidates(transaction, setting.attributes);
    await findRepeats(transaction, sql`posts SEMI JOIN candidates USING (seq)`);
    const posts = sql`
      SELECT seq AS item, ${YEAR} AS note, text
      FROM posts JOIN candidates USING (seq) ANTI JOIN repeats USING (seq)`;
    await read('posts', posts, await lastSeq(transaction));
    const passages = await collectPassages(transaction);
    if (passages > 0)
      await read('pages', sql`SELECT id AS item, ${YEAR} AS note, text FROM passages`, passages);
    await dropForeignFacts(transaction, setting.storms);
    await assignSeries(transaction, setting.attributes);
    await setLesserEventsApart(transaction, setting.attributes);
    await spreadToRepeats(transaction);

    const value = await transaction.first<Record<string, number>>(
      sql`SELECT count(*) AS facts FROM found_facts`,
    );
    Object.assign(transaction.details, value);
    await saveResult(transaction, { kind: 'facts', name: '', options, value, revision });
  };
  return theCase.write('extract', {}, work, job.signal);
}

/** Whether the stored facts were read from today's posts, pages and schema; undefined if never. */
export async function areFactsFresh(reader: Reader, hazard: Hazard): Promise<boolean | undefined> {
  // The tables hold the newest run, even where an older one was of today's posts.
  const [result] = await findResults(reader, sql`kind = 'facts'`, 1);
  if (!result) return undefined;
  const sameInputs =
    JSON.stringify(result.options) === JSON.stringify(await inputsOf(reader, hazard));
  return sameInputs && result.revision === (await revisionOf(reader));
}

/** Finds places and facts, unless those that are stored still hold. */
export function ensureExtracted(theCase: Case, job: Job, chosen?: Hazard): Promise<void> {
  return theCase.inTurn('extract', async () => {
    await ensureLocated(theCase, job);
    const hazard = chosen ?? (await hazardOf(theCase));
    if (!(await areFactsFresh(theCase, hazard))) await extractFacts(theCase, hazard, job);
  });
}

import type { Case } from '../case/case.ts';
import { lastRun, revisionOf, saveResult, type StoredResult } from '../case/results.ts';
import { type Reader, sql, type Sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { hazardOf } from '../hazards/guess.ts';
import type { Hazard } from '../hazards/hazards.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import { localPlaces } from '../places/local-places.ts';
import { ensureLocated } from '../places/locate.ts';
import { type Surveyed, surveyPosts } from '../places/survey.ts';
import { findRepeats, lastSeq, readInBatches } from '../places/text-batches.ts';
import { type Origin, OTHER_EVENTS } from '../present/facts/infobox.ts';
import { caseAttributes, editedAttributes, otherEventWords } from './schema.ts';
import { findCandidates } from './store/candidates.ts';
import { collectPassages, savedPages } from './store/pages.ts';
import { assignSeries, dropForeignFacts, setLesserEventsApart } from './store/series.ts';
import type { PostFact, Setting } from './tasks.ts';

const YEAR = sql`coalesce(year(epoch_ms(time::BIGINT)), 0)::VARCHAR`;

export interface FactCounts {
  facts: number;
  basis?: Surveyed['basis'];
  /** The posts whose figures were dropped as those of events abroad. */
  abroad?: number[];
}

/** All that the reading depends on, besides the posts. */
async function inputsOf(reader: Reader, hazard: Hazard): Promise<object> {
  return {
    hazard: hazard.name,
    attributes: await editedAttributes(reader),
    pages: (await savedPages(reader)).map(({ sha256 }) => sha256),
    local: await localPlaces(reader),
  };
}

function hasInputs({ options }: StoredResult<object, unknown>, inputs: object): boolean {
  return JSON.stringify(options) === JSON.stringify(inputs);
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

function withRepeats(reader: Reader, originals: number[]): Promise<number[]> {
  return reader.value(sql`
    WITH originals AS (SELECT unnest(${originals})::UINTEGER AS original)
    SELECT coalesce(list(original ORDER BY original), [])
    FROM (FROM originals UNION SELECT seq FROM repeats SEMI JOIN originals USING (original))`);
}

/** Gives each repeat the facts of its original. */
function spreadToRepeats(transaction: Transaction): Promise<void> {
  return transaction.run(sql`
    INSERT INTO found_facts
    SELECT found.* REPLACE (seq AS item) FROM found_facts found JOIN repeats ON original = item
    WHERE origin = 'posts'`);
}

/** Leaves out the candidates that were read before and gave nothing, not even a figure from abroad. */
function dropBarren(transaction: Transaction, { abroad = [] }: FactCounts): Promise<void> {
  return transaction.run(sql`
    DELETE FROM candidates WHERE NOT parsed AND seq NOT IN (
      SELECT item FROM found_facts WHERE origin = 'posts' UNION ALL SELECT unnest(${abroad}))`);
}

/**
 * Reads the facts of the posts and pages. The places must have been found. If it `mayReuse` the last
 * run, and posts have only been excluded since, just those that gave a fact are read again.
 */
export function extractFacts(
  theCase: Case,
  hazard: Hazard,
  job: Job,
  mayReuse = false,
): Promise<void> {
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

    const { basis } = surveyed;
    const last = await lastRun<object, FactCounts>(transaction, 'facts');
    const isAsBefore = basis !== null && last?.value.basis === basis && hasInputs(last, options);
    await findCandidates(transaction, setting.attributes);
    if (mayReuse && isAsBefore) await dropBarren(transaction, last.value);
    await transaction.run(sql`DELETE FROM found_facts`);
    await findRepeats(transaction, sql`posts SEMI JOIN candidates USING (seq)`, YEAR);
    const posts = sql`
      SELECT seq AS item, ${YEAR} AS note, text
      FROM posts JOIN candidates USING (seq) ANTI JOIN repeats USING (seq)`;
    await read('posts', posts, await lastSeq(transaction));
    const passages = await collectPassages(transaction);
    if (passages > 0)
      await read('pages', sql`SELECT id AS item, ${YEAR} AS note, text FROM passages`, passages);
    const abroad = await withRepeats(
      transaction,
      await dropForeignFacts(transaction, setting.storms),
    );
    await assignSeries(transaction, setting.attributes);
    await setLesserEventsApart(transaction, setting.attributes);
    await spreadToRepeats(transaction);

    const facts = await transaction.value<number>(sql`SELECT count(*) FROM found_facts`);
    transaction.details.facts = facts;
    const value: FactCounts = { facts, basis, abroad };
    await saveResult(transaction, { kind: 'facts', name: '', options, value, revision });
  };
  return theCase.write('extract', {}, work, job.signal);
}

/** Whether the stored facts were read from today's posts, pages and schema; undefined if never. */
export async function areFactsFresh(reader: Reader, hazard: Hazard): Promise<boolean | undefined> {
  const result = await lastRun<object, FactCounts>(reader, 'facts');
  if (!result) return undefined;
  const sameInputs = hasInputs(result, await inputsOf(reader, hazard));
  return sameInputs && result.revision === (await revisionOf(reader));
}

/** Finds places and facts, unless those that are stored still hold. */
export function ensureExtracted(theCase: Case, job: Job, chosen?: Hazard): Promise<void> {
  return theCase.inTurn('extract', async () => {
    await ensureLocated(theCase, job);
    const hazard = chosen ?? (await hazardOf(theCase));
    if (!(await areFactsFresh(theCase, hazard))) await extractFacts(theCase, hazard, job, true);
  });
}

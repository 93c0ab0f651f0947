import type { Case } from '../case/case.ts';
import { revisionOf } from '../case/results.ts';
import { raw, type Reader, sql } from '../case/sql.ts';
import { shippedModelsMark, version } from '../installation.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import { localPlaces } from './local-places.ts';
import type { Survey } from './tasks.ts';
import { packTexts } from './text-batches.ts';

const SURVEYED_POSTS = 20_000;
/** Excluding less of a large case than this hardly changes how it uses names. */
const MOST_EXCLUDED_SHARE = 0.1;

/** What is learned of a case's posts before any is read. */
export interface Surveyed {
  /** Distinct texts from all through the case, packed. */
  sample: Uint8Array;
  survey: Survey;
  /**
   * For as long as this stays the same, so does the sample, and no post has come into play. What was
   * found in each post then still holds. Null where the sample follows every exclusion.
   */
  basis: string | null;
}

const lastSurvey = new WeakMap<
  Case,
  Omit<Surveyed, 'survey'> & Pick<Survey, 'usages'> & { revision: string }
>();

function basisOf(reader: Reader): Promise<string | null> {
  return reader.value(sql`
    SELECT CASE
      WHEN count(*) > ${SURVEYED_POSTS}
        AND (SELECT count(*) FROM excluded_posts) <= ${MOST_EXCLUDED_SHARE} * count(*)
      THEN concat_ws(' ', ${version}, ${shippedModelsMark()},
        (SELECT sum(brought) || ' ' || count(withdrawn) FROM imported_sources),
        (SELECT count(undone) FROM exclusions)) END
    FROM imported_posts`);
}

async function sampleTexts(reader: Reader, basis: string | null): Promise<Uint8Array> {
  const posts = raw(basis === null ? 'posts' : 'imported_posts');
  const span = await reader.value<number>(sql`SELECT coalesce(max(seq), 0) + 1 FROM ${posts}`);
  return packTexts(
    reader,
    sql`SELECT min(seq) AS item, '' AS note, arg_min(text, seq) AS text
        FROM ${posts} WHERE seq % ${Math.ceil(span / SURVEYED_POSTS)} = 0 GROUP BY copy_key`,
  );
}

/** Surveys the posts as `reader` sees them. Places and facts share one survey. */
export async function surveyPosts(theCase: Case, reader: Reader, job: Job): Promise<Surveyed> {
  const revision = await revisionOf(reader);
  const basis = await basisOf(reader);
  let last = lastSurvey.get(theCase);
  if (last?.revision !== revision || last.basis !== basis) {
    const sample = await sampleTexts(reader, basis);
    last = { revision, basis, sample, usages: await runTask('places', 'survey', sample, job) };
    lastSurvey.set(theCase, last);
  }
  const survey = { usages: last.usages, local: await localPlaces(reader) };
  return { sample: last.sample, survey, basis };
}

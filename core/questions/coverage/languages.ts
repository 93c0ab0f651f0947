import { rollups } from 'd3-array';
import { sql } from '../../case/sql.ts';
import { runTask } from '../../jobs/pool.ts';
import { FACETS } from '../../present/facets.ts';
import type { LanguageShare } from '../../present/questions/coverage.ts';
import { GIVEN_LANGUAGE } from '../../search/languages/languages.ts';
import { remembered } from '../remembered.ts';
import { RANDOM_PLACE } from '../sample.ts';

/** Enough for shares to within three points. */
export const POSTS_SAMPLED_FOR_LANGUAGE = 1500;
/** A detector gives a few short posts to any language. */
const LEAST_SHARE = 0.02;
/** Longer codes, such as `und` and `zxx`, say that a post has no language. */
const LANGUAGE_CODE = /^[a-z]{2}$/;

/** The commonest languages, as the archive records them or else as detected in a sample. */
export const languages = remembered('languages', async (theCase, job): Promise<LanguageShare[]> => {
  job.progress('Telling the languages');
  const posts = await theCase.all<{ text: string; lang: string | null }>(sql`
    WITH drawn AS (SELECT seq FROM posts ORDER BY ${RANDOM_PLACE} LIMIT ${POSTS_SAMPLED_FOR_LANGUAGE})
    SELECT text, ${GIVEN_LANGUAGE} AS lang
    FROM imported_posts SEMI JOIN drawn USING (seq) ORDER BY seq`);
  const unknown = posts.filter(({ lang }) => lang === null).map(({ text }) => text);
  const detected =
    unknown.length > 0 ? await runTask('search', 'detectLanguages', unknown, job) : [];
  const codes = [...posts.map(({ lang }) => lang), ...detected].filter((code): code is string =>
    LANGUAGE_CODE.test(code ?? ''),
  );
  return rollups(
    codes,
    (same) => same.length / codes.length,
    (code) => code,
  )
    .map(([code, share]) => ({ code, name: FACETS.languages.name(code), share }))
    .filter(({ share }) => share >= LEAST_SHARE)
    .sort((a, b) => b.share - a.share);
});

import type { PostCorpus, Terms } from '../text/corpus.ts';
import { readColumns } from './read-columns.ts';
import { type Reader, sql, type Sql } from './sql.ts';
import type { Lists, Numbers } from './vectors.ts';

/** The case's whole vocabulary. */
export async function loadTerms(reader: Reader, signal?: AbortSignal): Promise<Terms> {
  const { stemIds } = await readColumns<Pick<Terms, 'stemIds'>>(
    reader,
    sql`SELECT stem_id AS stemIds FROM terms`,
    signal,
  );
  // One long string crosses from the database far faster than a million short ones.
  const [{ words, stems }] = await reader.all<Record<'words' | 'stems', string | null>>(
    sql`SELECT string_agg(word, chr(10) ORDER BY id) AS words,
          string_agg(stem, chr(10) ORDER BY id) AS stems
        FROM terms WHERE id < ${stemIds.length}`,
    signal,
  );
  return { words: words?.split('\n') ?? [], stems: stems?.split('\n') ?? [], stemIds };
}

/** Columns of posts, as `readColumns` gives them, with the terms that their tokens stand for. */
export async function readWithTerms<Posts extends Record<keyof Posts, Numbers | Lists>>(
  reader: Reader,
  query: Sql,
  signal?: AbortSignal,
): Promise<Posts & { terms: Terms }> {
  const [posts, early] = await Promise.all([
    readColumns<Posts>(reader, query, signal),
    reader.isConcurrent ? loadTerms(reader, signal) : undefined,
  ]);
  // An import may have ended meanwhile. Terms are only ever added, so the latest cover all posts.
  const isWhole = early?.words.length === (await reader.value(sql`SELECT count(*) FROM terms`));
  return { ...posts, terms: early && isWhole ? early : await loadTerms(reader, signal) };
}

/** The posts in play that meet `where`, in shared memory, for workers to compute on. */
export async function loadCorpus(
  reader: Reader,
  where: Sql = sql`true`,
  signal?: AbortSignal,
): Promise<PostCorpus> {
  const posts = await readWithTerms<Omit<PostCorpus, 'size' | 'terms'>>(
    reader,
    sql`SELECT seq, voice, retweet, tokens, copy_key AS copyKey,
          coalesce(CASE WHEN NOT date_only THEN time END, 'NaN') AS time
        FROM posts WHERE ${where}`,
    signal,
  );
  return { ...posts, size: posts.seq.length };
}

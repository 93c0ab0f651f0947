import type { PostCorpus, Terms } from '../text/corpus.ts';
import { readColumns } from './read-columns.ts';
import { type Reader, sql, type Sql } from './sql.ts';

/** One long string crosses from the database far faster than a million short ones. */
async function loadStrings(reader: Reader, column: Sql, signal?: AbortSignal): Promise<string[]> {
  const joined = await reader.value<string | null>(
    sql`SELECT string_agg(${column}, chr(10) ORDER BY id) FROM terms`,
    signal,
  );
  return joined?.split('\n') ?? [];
}

/** The case's whole vocabulary. */
export async function loadTerms(reader: Reader, signal?: AbortSignal): Promise<Terms> {
  const words = await loadStrings(reader, sql`word`, signal);
  const stems = await loadStrings(reader, sql`stem`, signal);
  const { stemIds } = await readColumns<Pick<Terms, 'stemIds'>>(
    reader,
    sql`SELECT stem_id AS stemIds FROM terms`,
    signal,
  );
  return { words, stems, stemIds };
}

/** The posts in play that meet `where`, in shared memory, for workers to compute on. */
export async function loadCorpus(
  reader: Reader,
  where: Sql = sql`true`,
  signal?: AbortSignal,
): Promise<PostCorpus> {
  const posts = await readColumns<Omit<PostCorpus, 'size' | 'terms'>>(
    reader,
    sql`SELECT seq, voice, retweet, tokens, copy_key AS copyKey,
          coalesce(CASE WHEN NOT date_only THEN time END, 'NaN') AS time
        FROM posts WHERE ${where}`,
    signal,
  );
  // Terms are only ever added, so those read after the posts cover them all.
  return { ...posts, size: posts.seq.length, terms: await loadTerms(reader, signal) };
}

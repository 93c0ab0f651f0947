import type { PostCorpus } from '../text/corpus.ts';
import { type PackedTerms, unpackTerms } from '../text/terms.ts';
import { readColumns } from './read-columns.ts';
import { type Reader, sql, type Sql } from './sql.ts';

/** Posts with the case's whole vocabulary, all in shared memory. */
export type PackedCorpus = Omit<PostCorpus, 'terms'> & { terms: PackedTerms };

/** Terms are only ever added, so their number tells whether those read earlier are still all. */
const lastRead = new WeakMap<Reader, PackedTerms>();

/** The case's whole vocabulary. It covers all posts that were read before it was asked for. */
export async function loadTerms(reader: Reader, signal?: AbortSignal): Promise<PackedTerms> {
  const known = lastRead.get(reader);
  if (known && known.stemIds.length === (await reader.value(sql`SELECT count(*) FROM terms`))) {
    return known;
  }
  const terms = await readColumns<PackedTerms>(
    reader,
    sql`SELECT word AS words, if(stem = word, '', stem) AS stems, stem_id AS stemIds FROM terms`,
    signal,
  );
  lastRead.set(reader, terms);
  return terms;
}

/** The posts in play that meet `where`, for workers to compute on without a copy. */
export async function loadPackedCorpus(
  reader: Reader,
  where: Sql = sql`true`,
  signal?: AbortSignal,
): Promise<PackedCorpus> {
  const [posts] = await Promise.all([
    readColumns<Omit<PostCorpus, 'size' | 'terms'>>(
      reader,
      sql`SELECT seq, voice, retweet, tokens, copy_key AS copyKey,
            coalesce(CASE WHEN NOT date_only THEN time END, 'NaN') AS time
          FROM posts WHERE ${where}`,
      signal,
    ),
    reader.isConcurrent && loadTerms(reader, signal),
  ]);
  // An import may have ended meanwhile.
  return { ...posts, size: posts.seq.length, terms: await loadTerms(reader, signal) };
}

/** The same, with strings for the terms that these posts use. All other terms are empty. */
export async function loadCorpus(
  reader: Reader,
  where?: Sql,
  signal?: AbortSignal,
): Promise<PostCorpus> {
  const posts = await loadPackedCorpus(reader, where, signal);
  return { ...posts, terms: unpackTerms(posts.terms, posts.tokens.values) };
}

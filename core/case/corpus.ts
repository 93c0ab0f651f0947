import type { PostCorpus } from '../text/corpus.ts';
import { type PackedTerms, unpackTerms } from '../text/terms.ts';
import { readColumns } from './read-columns.ts';
import { raw, type Reader, sql, type Sql } from './sql.ts';

/** Posts with the case's whole vocabulary, all in shared memory. */
export type PackedCorpus = Omit<PostCorpus, 'terms'> & { terms: PackedTerms };

/** A post's time, or NaN where it is undated or has a date but no time. */
export const EXACT_TIME = sql`coalesce(CASE WHEN NOT date_only THEN time END, 'NaN')`;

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

/**
 * A FROM clause for the posts in play that meet `where`, which gives them in the order of import
 * however often it is read. The view `posts` is a join, whose order changes from run to run, and
 * sorting millions of posts takes far longer than this bit for each.
 */
export async function inImportOrder(
  reader: Reader,
  where?: Sql,
  signal?: AbortSignal,
): Promise<Sql> {
  const [{ end, excluded }] = await reader.all<{ end: number; excluded: number }>(
    sql`SELECT coalesce(max(seq) + 1, 0) AS "end", (SELECT count(*) FROM excluded_posts) AS excluded
        FROM imported_posts`,
    signal,
  );
  if (!where && excluded === 0) return sql`FROM imported_posts WHERE seq < ${end}`;
  // Whole bytes, and a last bit that is 0 and stands for any post imported later.
  const last = end | 7;
  const bits = await reader.value<string | null>(
    sql`SELECT hex(bitstring_agg(seq, 0, ${raw(String(last))})::BLOB) FROM posts
        WHERE seq < ${end} AND (${where ?? sql`true`})`,
    signal,
  );
  return sql`FROM imported_posts WHERE get_bit(unhex(${bits})::BIT, least(seq, ${last})::INTEGER) = 1`;
}

/** The posts of an `inImportOrder` clause, for workers to compute on without a copy. */
export async function loadPackedCorpus(
  reader: Reader,
  from: Sql,
  signal?: AbortSignal,
): Promise<PackedCorpus> {
  const [posts] = await Promise.all([
    readColumns<Omit<PostCorpus, 'size' | 'terms'>>(
      reader,
      sql`SELECT seq, voice, retweet, tokens, copy_key AS copyKey, ${EXACT_TIME} AS time ${from}`,
      signal,
    ),
    reader.isConcurrent && loadTerms(reader, signal),
  ]);
  // An import may have ended meanwhile.
  return { ...posts, size: posts.seq.length, terms: await loadTerms(reader, signal) };
}

/** The posts in play that meet `where`, with strings for their terms. Other terms are empty. */
export async function loadCorpus(
  reader: Reader,
  where?: Sql,
  signal?: AbortSignal,
): Promise<PostCorpus> {
  const posts = await loadPackedCorpus(reader, await inImportOrder(reader, where, signal), signal);
  return { ...posts, terms: unpackTerms(posts.terms, posts.tokens.values) };
}

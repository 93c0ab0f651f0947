import { setImmediate } from 'node:timers/promises';
import { TypedFastBitSet } from 'typedfastbitset';
import type { Case } from '../../case/case.ts';
import { readColumns } from '../../case/read-columns.ts';
import { join, raw, sql, type Sql } from '../../case/sql.ts';
import type { FacetName } from '../../present/facets.ts';
import { FACET_VALUES, type FacetValue } from '../browse/facet-values.ts';
import { dropTable, newTable } from '../browse/kept.ts';
import { bitOf, numbersOf } from './numbers-of.ts';

/** Post `seq[i]` has the value `id[i]`. In order of `id`, so that counting runs through memory. */
interface Pairs {
  seq: Uint32Array;
  id: Uint8Array | Uint32Array;
}

/** Every value of a facet, numbered in alphabetical order. */
interface Dictionary {
  /** Holds `id` and `value`. */
  table: Sql;
  size: number;
  /** Whether the first value is NULL. */
  hasUnknown: boolean;
  /** The ids of values that differ only in letter case, where those count as one. */
  spellings: number[][];
}

/** Other requests get their turn after this many. */
const PAIRS_A_TURN = 500_000;

async function fillDictionary(
  theCase: Case,
  { table, values, ignoresCase }: { table: Sql; values: Sql; ignoresCase?: boolean },
  signal: AbortSignal,
): Promise<Dictionary> {
  await theCase.all(
    sql`CREATE TABLE ${table} AS SELECT (row_number() OVER () - 1)::UINTEGER AS id, value
        FROM (SELECT DISTINCT value FROM ${values} ORDER BY value NULLS FIRST)`,
    signal,
  );
  const [{ size, known }] = await theCase.all<Record<'size' | 'known', number>>(
    sql`SELECT count(*) AS size, count(value) AS known FROM ${table}`,
  );
  const repeated = sql`SELECT lower(value) FROM ${table} GROUP BY ALL HAVING count(*) > 1`;
  const groups = ignoresCase
    ? await theCase.all<{ ids: number[] }>(
        sql`SELECT list_sort(list(id)) AS ids FROM ${table}
            WHERE lower(value) IN (${repeated}) GROUP BY lower(value)`,
        signal,
      )
    : [];
  return { table, size, hasUnknown: known < size, spellings: groups.map(({ ids }) => ids) };
}

function addPosts(counts: Uint32Array, pairs: Pairs, first: number, posts: TypedFastBitSet): void {
  const { seq, id } = pairs;
  const { words } = posts;
  const end = Math.min(seq.length, first + PAIRS_A_TURN);
  for (let pair = first; pair < end; pair++) counts[id[pair]] += bitOf(words, seq[pair]);
}

/** Gives each name's posts to the first of its spellings that has any. */
function mergeSpellings(counts: Uint32Array, spellings: number[][]): void {
  for (const ids of spellings) {
    const [first, ...others] = ids.filter((id) => counts[id] > 0);
    for (const id of others) {
      counts[first] += counts[id];
      counts[id] = 0;
    }
  }
}

/** The ids from `firstId` on with the highest counts. Of equals, the lower id comes first. */
function commonest(counts: Uint32Array, firstId: number, limit: number): number[] {
  const ids: number[] = [];
  let toBeat = 0;
  for (let id = firstId; id < counts.length; id++) {
    if (counts[id] <= toBeat) continue;
    ids.splice(ids.findLastIndex((other) => counts[other] >= counts[id]) + 1, 0, id);
    if (ids.length > limit) ids.pop();
    if (ids.length === limit) toBeat = counts[ids[limit - 1]];
  }
  return ids;
}

/** Each post's values of one facet, as numbers, so that any set of posts is counted in one pass. */
export class FacetIndex {
  private constructor(
    private readonly theCase: Case,
    private readonly dictionary: Dictionary,
    private readonly pairs: Pairs,
  ) {}

  static async read(theCase: Case, facet: FacetName, signal: AbortSignal): Promise<FacetIndex> {
    const { of, ignoresCase } = FACET_VALUES[facet];
    const [values, table] = [await newTable(theCase), await newTable(theCase)];
    try {
      await theCase.all(sql`CREATE TABLE ${values} AS ${of(sql`imported_posts`)}`, signal);
      const dictionary = await fillDictionary(theCase, { table, values, ignoresCase }, signal);
      const type = raw(dictionary.size <= 2 ** 8 ? 'UTINYINT' : 'UINTEGER');
      const pairs = await readColumns<Pairs>(
        theCase,
        sql`SELECT seq, id::${type} AS id FROM ${values} AS held
            JOIN ${table} AS known ON held.value IS NOT DISTINCT FROM known.value ORDER BY id`,
        signal,
      );
      return new FacetIndex(theCase, dictionary, pairs);
    } catch (error) {
      await dropTable(theCase, table);
      throw error;
    } finally {
      await dropTable(theCase, values);
    }
  }

  async commonestAmong(
    posts: TypedFastBitSet,
    limit: number,
    signal: AbortSignal,
  ): Promise<FacetValue[]> {
    const { table, hasUnknown, spellings } = this.dictionary;
    const counts = await this.count(posts, signal);
    mergeSpellings(counts, spellings);
    const unknown = hasUnknown && counts[0] > 0 ? [0] : [];
    const ids = [...unknown, ...commonest(counts, Number(hasUnknown), limit)].slice(0, limit);
    if (ids.length === 0) return [];
    const rows = await this.theCase.all<{ id: number; value: string | null }>(
      sql`SELECT id, value FROM ${table} WHERE id IN (${join(ids)})`,
    );
    const values = new Map(rows.map(({ id, value }) => [id, value]));
    return ids.map((id) => ({ value: values.get(id) ?? null, posts: counts[id] }));
  }

  /** The posts with any value that meets a condition on `value`. */
  async postsWith(where: Sql, signal: AbortSignal): Promise<TypedFastBitSet> {
    const { table, size } = this.dictionary;
    const matching = sql`SELECT id FROM ${table} WHERE ${where}`;
    const ids = await numbersOf(this.theCase, matching, size, signal);
    const { seq, id } = this.pairs;
    const posts = new TypedFastBitSet();
    for (let pair = 0; pair < seq.length; pair++) if (ids.has(id[pair])) posts.add(seq[pair]);
    return posts;
  }

  drop(): Promise<void> {
    return dropTable(this.theCase, this.dictionary.table);
  }

  private async count(posts: TypedFastBitSet, signal: AbortSignal): Promise<Uint32Array> {
    const counts = new Uint32Array(this.dictionary.size);
    for (let first = 0; first < this.pairs.seq.length; first += PAIRS_A_TURN) {
      addPosts(counts, this.pairs, first, posts);
      await setImmediate();
      signal.throwIfAborted();
    }
    return counts;
  }
}

import type { TypedFastBitSet } from 'typedfastbitset';
import type { Case } from '../../case/case.ts';
import { displayZone } from '../../case/settings.ts';
import { sql } from '../../case/sql.ts';
import type { FacetName } from '../../present/facets.ts';
import type { Selection } from '../../present/selection.ts';
import { Shelf, type Wanted } from '../browse/shelf.ts';
import { readQuery } from '../selection.ts';
import { Chronology } from './chronology.ts';
import { FacetIndex } from './facet-index.ts';
import { matching } from './matching.ts';
import { numbersOf } from './numbers-of.ts';
import type { Postings } from './postings.ts';
import { indexWords } from './words.ts';

/** A set takes a bit for each post of the case. */
const MOST_SETS_KEPT = 24;
const FACETS_CHEAPEST_FIRST = ['languages', 'retweeted', 'authors', 'hashtags', 'links'] as const;

/** What a screen needs to search, page, brush and count a case's posts without scanning them. */
export class CaseIndex {
  /** Each is missing until it has been built. */
  readonly facets = new Map<FacetName, FacetIndex>();
  private readonly sets: Shelf<TypedFastBitSet>;

  private constructor(
    private readonly theCase: Case,
    /** All posts are numbered below this. */
    readonly seqs: number,
    private readonly words: Postings[],
    readonly chronology: Chronology,
  ) {
    this.sets = new Shelf(theCase, MOST_SETS_KEPT);
  }

  /** Excluded posts are indexed too, so only an import or a withdrawal calls for a new index. */
  static async read(
    theCase: Case,
    signal: AbortSignal,
    postsAStretch?: number,
  ): Promise<CaseIndex> {
    const seqs = await theCase.value<number>(
      sql`SELECT coalesce(max(seq) + 1, 0) FROM imported_posts`,
    );
    const chronology = await Chronology.read(theCase, seqs, signal);
    const words = await indexWords(theCase, seqs, signal, postsAStretch);
    return new CaseIndex(theCase, seqs, words, chronology);
  }

  async addFacets(signal: AbortSignal): Promise<void> {
    for (const facet of FACETS_CHEAPEST_FIRST) {
      if (this.facets.has(facet)) continue;
      this.facets.set(facet, await FacetIndex.read(this.theCase, facet, signal));
    }
  }

  async dropFacets(facets = [...this.facets.keys()]): Promise<void> {
    for (const facet of facets) {
      const dropped = this.facets.get(facet);
      this.facets.delete(facet);
      await dropped?.drop();
    }
  }

  /** The posts of a selection. Requests share the set, so it must not be changed. */
  select(selection: Selection, signal: AbortSignal): Promise<TypedFastBitSet> {
    const { query, from, to } = selection;
    if (from === undefined && to === undefined) return this.matches(query, signal);
    const build = async (stop: AbortSignal): Promise<TypedFastBitSet> => {
      const matches = await this.select({ query }, stop);
      return this.chronology.within(matches, selection, await displayZone(this.theCase));
    };
    return this.shared({ name: `range ${from} ${to} ${query}`, build }, signal);
  }

  private matches(text: string, signal: AbortSignal): Promise<TypedFastBitSet> {
    const { theCase, seqs, words, facets } = this;
    const build = async (stop: AbortSignal): Promise<TypedFastBitSet> => {
      if (text.trim() === '') return numbersOf(theCase, sql`SELECT seq FROM posts`, seqs, stop);
      const inPlay = await this.matches('', stop);
      const whole = await readQuery(theCase, text);
      return matching(whole.tree, { whole, words, facets, seqs, inPlay, signal: stop });
    };
    return this.shared({ name: `matches ${text}`, build }, signal);
  }

  private async shared(
    wanted: Wanted<TypedFastBitSet>,
    signal: AbortSignal,
  ): Promise<TypedFastBitSet> {
    const posts = await this.sets.get(wanted, signal);
    // Reading past the end of a set is slow.
    posts.resize(this.seqs);
    return posts;
  }
}

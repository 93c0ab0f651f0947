import { type Reader, sql } from '../../case/sql.ts';
import { formatNumber, isoTime } from '../../present/format.ts';
import { allOf, postsQuery, term } from '../../present/query.ts';
import type { Selection } from '../../present/selection.ts';
import { type PostView, postsBySeq } from '../../search/posts.ts';
import type { Citation } from '../section.ts';
import type { Edition } from './edition.ts';

/** Further posts are given by a query. */
const MOST_POSTS_LISTED = 3;

export interface CitedPost extends PostView {
  /** Its id, source and record, as this edition may show them. */
  origin: string;
}

function queryOf({ query, from, to }: Selection): string {
  const since = from === undefined ? '' : term('since', isoTime(from));
  const until = to === undefined ? '' : term('until', isoTime(to));
  return allOf(query, since, until);
}

/** The numbered list of searches and posts that a report rests on. */
export class Evidence {
  readonly entries: string[] = [];

  constructor(
    private readonly reader: Reader,
    private readonly edition: Edition,
  ) {}

  /** The number of a citation's entry. The same evidence keeps the same number. */
  async refOf(cite: Citation | undefined): Promise<number | undefined> {
    if (!cite) return undefined;
    const entry = await ('posts' in cite
      ? this.describePosts(cite.posts)
      : this.describeSearch(cite));
    if (!this.entries.includes(entry)) this.entries.push(entry);
    return this.entries.indexOf(entry) + 1;
  }

  /** Those of the posts that are still in play. */
  async posts(seqs: number[]): Promise<CitedPost[]> {
    const posts = await postsBySeq(this.reader, seqs);
    if (posts.length === 0) return [];
    const records = await this.reader.all<{ seq: number; source: number; position: number }>(sql`
      SELECT seq, source, position FROM imported_posts
      WHERE seq IN (SELECT unnest(${seqs})::UINTEGER)`);
    return posts.map((post) => {
      const { source, position } = records.find(
        ({ seq }) => seq === post.seq,
      ) as (typeof records)[0];
      const id = this.edition.redactor?.postId(post.id) ?? this.edition.code(post.id);
      return { ...post, origin: `${id} (source ${source}, record ${formatNumber(position)})` };
    });
  }

  /** A post's number means nothing outside the case, so a search by number is given with ids. */
  private async describeSearch(selection: Selection): Promise<string> {
    const query = queryOf(selection);
    if (query === '') return 'All posts in play';
    const [, operator, seqs] = /^(post|copies):([\d,]+)$/.exec(query) ?? [];
    if (!seqs) return `Search: ${this.edition.code(query)}`;
    const posts = await this.describePosts(seqs.split(',').map(Number));
    return operator === 'post' ? posts : `${posts}, with copies (search ${query})`;
  }

  private async describePosts(seqs: number[]): Promise<string> {
    const listed = await this.posts(seqs.slice(0, MOST_POSTS_LISTED));
    const others = seqs.slice(MOST_POSTS_LISTED);
    const origins = listed.map(({ origin }) => origin);
    if (others.length > 0) origins.push(`and the search ${postsQuery(others)}`);
    if (origins.length === 0) return 'Posts that have since been excluded';
    return `${origins.length === 1 ? 'Post' : 'Posts'} ${origins.join('; ')}`;
  }
}

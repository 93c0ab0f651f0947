import { sql, type Sql } from '../../case/sql.ts';
import type { FacetName } from '../../present/facets.ts';
import { GIVEN_LANGUAGE } from '../languages/languages.ts';
import { HAS_LINK, LINKS } from '../links.ts';

export interface FacetValue {
  /** Null only among languages, for the posts whose language is not yet detected. */
  value: string | null;
  posts: number;
}

interface FacetValues {
  /** Selects `seq` and `value` once for each value of a post, however often the post repeats it. */
  of: (posts: Sql) => Sql;
  /** Spellings then count as one, under the first in alphabetical order. */
  ignoresCase?: true;
}

/** What is left of an address at the end of a post that was cut short. */
const CUT_LINK = String.raw`https?://([^/]{0,4}|t\.co/\w{0,6})`;

function accounts(column: Sql): FacetValues {
  return {
    of: (posts) => sql`SELECT seq, ${column} AS value FROM ${posts} WHERE value IS NOT NULL`,
    ignoresCase: true,
  };
}

export const FACET_VALUES: Record<FacetName, FacetValues> = {
  authors: accounts(sql`author`),
  retweeted: accounts(sql`retweeted_author`),
  hashtags: {
    of: (posts) => sql`
      SELECT seq, word AS value FROM terms JOIN (
        SELECT DISTINCT seq, id FROM (SELECT seq, unnest(tokens) AS id FROM ${posts})
        WHERE id IN (SELECT id FROM terms WHERE starts_with(word, '#'))) USING (id)`,
  },
  links: {
    of: (posts) => sql`
      FROM (SELECT seq, unnest(list_distinct(${LINKS})) AS value FROM ${posts} WHERE ${HAS_LINK})
      WHERE NOT regexp_full_match(value, ${CUT_LINK})`,
  },
  languages: {
    of: (posts) => sql`SELECT seq, coalesce(${GIVEN_LANGUAGE}, detected) AS value
      FROM ${posts} LEFT JOIN detected_languages USING (copy_key)`,
  },
};

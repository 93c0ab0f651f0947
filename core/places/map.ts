import { cached, POST_CHANGES } from '../case/cache.ts';
import { type Reader, sql, type Sql } from '../case/sql.ts';
import type { Layer } from '../present/facts/layers.ts';
import type { Place } from './place.ts';

export const MOST_MAPPED = 500;
const MOST_UNKNOWN = 12;
const ON_PLACES = { only: [...POST_CHANGES, 'places'] };

/** A place, with how many posts of one layer point to it. */
export interface PlacedPosts extends Place {
  layer: Layer;
  posts: number;
}

/** A condition on a row of `places`: it is, or lies in, the region or country of this name. */
export function liesWithin(name: string): Sql {
  return sql`lower(${name}) IN (lower(country), lower(region), lower(split_part(region, ', ', 1)))`;
}

/**
 * The places of the posts that meet `where`, the most used first in each layer. A town's geotags
 * stand at their mean position.
 */
export function placesOfPosts(
  reader: Reader,
  where: Sql,
  { within = '', most }: { within?: string; most: number },
): Promise<PlacedPosts[]> {
  return reader.all<PlacedPosts>(sql`
    WITH counted AS (
      SELECT layer, located.place AS id, count(DISTINCT seq) AS posts,
        avg(chosen.lat) FILTER (layer = 'geotag') AS mean_lat,
        avg(chosen.lon) FILTER (layer = 'geotag') AS mean_lon
      FROM located_posts located JOIN (SELECT seq, lat, lon FROM posts WHERE ${where}) chosen USING (seq)
      GROUP BY ALL)
    SELECT layer, posts, places.* REPLACE (
      round(coalesce(mean_lat, lat), 4) AS lat, round(coalesce(mean_lon, lon), 4) AS lon)
    FROM counted JOIN places USING (id)
    WHERE ${within === '' ? sql`true` : liesWithin(within)}
    QUALIFY row_number() OVER (PARTITION BY layer ORDER BY posts DESC, id) <= ${most}
    ORDER BY posts DESC, id, layer`);
}

/** The places of all the posts in play. */
export const casePlaces = cached(
  'places',
  (theCase) => placesOfPosts(theCase, sql`true`, { most: MOST_MAPPED }),
  ON_PLACES,
);

/** The countries and regions that hold any place of the case, those with most places first. */
export function listRegions(reader: Reader): Promise<{ id: string }[]> {
  return reader.all(sql`
    SELECT id FROM (SELECT unnest([country, region]) AS id FROM places)
    WHERE id IS NOT NULL GROUP BY id ORDER BY count(*) DESC, id`);
}

/** Names that posts use as places and that no gazetteer has. */
export const unknownNames = cached(
  'unknown names',
  (theCase) =>
    theCase.all<{ name: string; posts: number }>(sql`
      SELECT text AS name, count(DISTINCT seq) AS posts
      FROM post_places SEMI JOIN posts USING (seq)
      WHERE text NOT IN (SELECT text FROM place_readings WHERE layer = 'mention')
      GROUP BY text ORDER BY posts DESC, text LIMIT ${MOST_UNKNOWN}`),
  ON_PLACES,
);

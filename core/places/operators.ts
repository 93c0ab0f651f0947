import { sql, type Sql } from '../case/sql.ts';
import type { Layer } from '../present/facts/layers.ts';
import type { Operators } from '../search/operator.ts';
import { liesWithin } from './map.ts';

function locatedAt(layer: Layer, name: string): Sql {
  // A full name means one place, and a short one every place that has it.
  return sql`seq IN (
    SELECT seq FROM located_posts WHERE layer = ${layer} AND place IN (
      SELECT id FROM places
      QUALIFY lower(${name}) = lower(CASE WHEN bool_or(id = ${name}) OVER () THEN id ELSE name END)))`;
}

export const placeOperators: Operators = {
  named: {
    example: 'named:Boulder',
    help: 'Posts that name a place, in any spelling',
    toSql: (name) => locatedAt('mention', name),
  },
  geotag: {
    example: 'geotag:Napa',
    help: 'Posts sent from in or near a town',
    toSql: (name) => locatedAt('geotag', name),
  },
  profile: {
    example: 'profile:Calgary',
    help: 'Posts whose author gives this place as their location',
    toSql: (name) => locatedAt('profile', name),
  },
  within: {
    example: 'within:Queensland',
    help: 'Posts that name, or were sent from, any place in a region or country',
    toSql: (name) => sql`seq IN (
      SELECT seq FROM located_posts
      WHERE layer <> 'profile' AND place IN (SELECT id FROM places WHERE ${liesWithin(name)}))`,
  },
};

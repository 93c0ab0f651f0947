import { join, sql, type Sql } from '../case/sql.ts';
import type { Region } from './profile.ts';

function boxSql(box: Region['box']): Sql {
  if (!box) return sql`NULL`;
  const { south, west, north, east } = box;
  const edges = [sql`lon >= ${west}`, sql`lon <= ${east}`];
  return sql`lat BETWEEN ${south} AND ${north} AND (${join(edges, west <= east ? ' AND ' : ' OR ')})`;
}

/** A text as its plain words, each between spaces, so that "NSW" is not found in "Brunswick". */
function spaced(text: Sql): Sql {
  return sql`' ' || trim(regexp_replace(lower(strip_accents(${text})), '[^\\pL\\pN]+', ' ', 'g')) || ' '`;
}

function namesSql(names: string[]): Sql {
  if (names.length === 0) return sql`NULL`;
  const written = spaced(sql`nullif(coalesce(place, profile_location), '')`);
  return join(
    names.map((name) => sql`contains(${written}, ${spaced(sql`${name}`)})`),
    ' OR ',
  );
}

/** The posts from a region. Coordinates decide first, then the place, then the profile's location. */
export function regionSql(region: Region): Sql {
  return sql`coalesce((${boxSql(region.box)}), (${namesSql(region.names)}), ${region.keepUnlocated})`;
}

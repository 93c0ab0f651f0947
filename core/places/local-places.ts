import { basename } from 'node:path';
import type { Case } from '../case/case.ts';
import { type Reader, sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import type { LocalPlace } from './place.ts';

const COLUMNS = {
  name: ['name', 'place', 'place name', 'location', 'locality', 'town', 'toponym'],
  lat: ['lat', 'latitude', 'y'],
  lon: ['lon', 'lng', 'long', 'longitude', 'x'],
};
/** Decimal degrees, or degrees, minutes and seconds, with a sign or a compass point. */
const DEGREES =
  /^([-+−]?)([nsew]?)\s*(\d+(?:\.\d+)?)\s*°?\s*(?:(\d+(?:\.\d+)?)\s*['′’]\s*(?:(\d+(?:\.\d+)?)\s*["″”])?)?\s*([nsew]?)$/i;

export function localPlaces(reader: Reader): Promise<LocalPlace[]> {
  return reader.all<LocalPlace>(sql`FROM local_places ORDER BY name, lat, lon`);
}

function readDegrees(text: string, points: string, most: number): number | undefined {
  const parts = DEGREES.exec(text.replace(',', '.'));
  if (!parts) return undefined;
  const [, sign, before, degrees, minutes = '0', seconds = '0', after] = parts;
  const point = (before + after).toLowerCase();
  const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  if (size > most || !points.includes(point)) return undefined;
  return /[-−]/.test(sign) || point === points[1] ? -size : size;
}

async function readGazetteer(path: string): Promise<LocalPlace[]> {
  const { readSmallTable } = await import('../archive/small-table.ts');
  const table = await readSmallTable(path, Object.values(COLUMNS).flat());
  const refusal = (cause: string): Refusal => new Refusal(`${basename(path)}: ${cause}`);
  const [name, lat, lon] = Object.values(COLUMNS).map((names) => table.column(...names));
  if (Math.min(name, lat, lon) < 0)
    throw refusal('a gazetteer needs the columns name, latitude and longitude.');
  if (table.rows.length === 0) throw refusal('there are no places under the header.');
  return table.rows.map((row, index) => {
    const line = `line ${table.lines[index]}`;
    const [north, east] = [readDegrees(row[lat], 'ns', 90), readDegrees(row[lon], 'ew', 180)];
    if (!/[\p{L}\p{N}]/u.test(row[name])) throw refusal(`${line} has no name.`);
    if (north === undefined)
      throw refusal(`${line}: "${row[lat]}" is not a latitude from -90 to 90.`);
    if (east === undefined)
      throw refusal(`${line}: "${row[lon]}" is not a longitude from -180 to 180.`);
    return { name: row[name], lat: north, lon: east };
  });
}

/** Adds a table of places to the case's gazetteer, in place of those of the same names or of all. */
export async function changeGazetteer(
  theCase: Case,
  { path, clear = false }: { path?: string; clear?: boolean },
): Promise<void> {
  const rows = path === undefined ? [] : await readGazetteer(path);
  const places = [...new Map(rows.map((place) => [place.name.toLowerCase(), place])).values()];
  const names = places.map(({ name }) => name);
  const details = { file: path && basename(path), places: places.length, clear };
  await theCase.write('gazetteer', details, async (transaction) => {
    await transaction.run(sql`
      DELETE FROM local_places WHERE ${clear} OR lower(name) IN (SELECT lower(unnest(${['', ...names]})))`);
    await transaction.append('local_places', {
      name: names,
      lat: Float64Array.from(places, ({ lat }) => lat),
      lon: Float64Array.from(places, ({ lon }) => lon),
    });
  });
}

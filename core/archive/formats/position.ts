import type { Post } from '../post.ts';
import { textOr } from './values.ts';

/** -33.9 as spreadsheets and people also write it: −33,9 or (33.9) or 33.9- or 33.9° S. */
const DEGREES = /^([-−–(+]?) ?(\d+(?:[.,]\d+)?)°? ?([-)NSEW]?)$/i;

function degreesIn(value: unknown): number {
  const text = textOr(value);
  if (text === undefined || !Number.isNaN(Number(text))) return Number(text);
  const [, before, digits, after] = DEGREES.exec(text.normalize('NFKC')) ?? [];
  const sign = /[-−–(SW]/i.test(before + after) ? -1 : 1;
  return sign * Number(digits?.replace(',', '.'));
}

/** Sets a post's position, if it is one on Earth. 0, 0 is how some exporters write "none". */
export function locate(post: Post, latitude: unknown, longitude: unknown): Post {
  if (!latitude && !longitude) return post;
  const [lat, lon] = [degreesIn(latitude), degreesIn(longitude)];
  if (Math.abs(lat) <= 90 && Math.abs(lon) <= 180 && (lat !== 0 || lon !== 0)) {
    post.lat = lat;
    post.lon = lon;
  }
  return post;
}

/** Sets a post's position from a cell such as "151.2 -33.9" or "[151.2, -33.9]". */
export function locateByPair(post: Post, cell: string, order: 'lon lat' | 'lat lon'): Post {
  const [first, second] = cell.match(/-?\d+(?:\.\d+)?(?:e-\d+)?/g) ?? [];
  return order === 'lat lon' ? locate(post, first, second) : locate(post, second, first);
}

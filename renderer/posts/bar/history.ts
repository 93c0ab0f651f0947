import { useLiveQuery } from 'dexie-react-hooks';
import { local } from '../../shell/local.ts';

const MOST_REMEMBERED = 100;
/** Longer queries are lists of posts, which nobody wants offered again. */
const LONGEST_REMEMBERED = 300;

async function newestFirst(dir: string): Promise<string[]> {
  const searches = await local.searches.where({ dir }).sortBy('used');
  return searches.map(({ query }) => query).reverse();
}

export function useHistory(dir: string): string[] {
  return useLiveQuery(() => newestFirst(dir), [dir], []);
}

export async function remember(dir: string, query: string): Promise<void> {
  if (query === '' || query.length > LONGEST_REMEMBERED) return;
  await local.searches.put({ dir, query, used: Date.now() });
  const stale = (await newestFirst(dir)).slice(MOST_REMEMBERED);
  await local.searches.bulkDelete(stale.map((old) => [dir, old]));
}

import type { JsonFormat } from '../format.ts';
import { listOr } from '../values.ts';
import type { IncludedLists } from './v2.ts';

/** academictwitteR keeps each page's `includes` in a users_*.json beside its data_*.json. */
export const v2Includes: JsonFormat<IncludedLists> = {
  name: 'twitter-v2-includes',
  title: 'Authors and originals for Twitter API v2 files',
  recognises: (lists) => listOr(lists.users)[0]?.username !== undefined && !('data' in lists),
  read: () => ({ skip: 'authors and originals for another file' }),
};

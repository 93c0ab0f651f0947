import type { JsonFormat } from '../format.ts';
import { isObject } from '../values.ts';
import { readTweet, type Tweet, v1 } from './v1.ts';

/** No number or date that is read lies deeper than a retweeted post's coordinates. */
const DEEPEST_FIELD = 4;

/** Takes off MongoDB's type wrappers, such as `{"$numberLong": "1"}` and `{"$date": …}`. */
function unwrapped(value: unknown, depth = 0): unknown {
  if (depth > DEEPEST_FIELD) return value;
  if (Array.isArray(value)) return value.map((item) => unwrapped(item, depth + 1));
  if (!isObject(value)) return value;
  const entries = Object.entries(value);
  if (entries.length === 1 && entries[0][0].startsWith('$'))
    return unwrapped(entries[0][1], depth + 1);
  return Object.fromEntries(entries.map(([key, item]) => [key, unwrapped(item, depth + 1)]));
}

export const mongo: JsonFormat<Tweet> = {
  name: 'mongodb',
  title: 'MongoDB export of Twitter API v1.1',
  recognises: (tweet) => '_id' in tweet && v1.recognises(tweet),
  read: (tweet) => readTweet(unwrapped(tweet) as Tweet),
};

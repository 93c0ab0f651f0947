import { TWITTER_EPOCH } from '../archive/ids.ts';

/** An id of Twitter's form for a generated post: its time, then 22 bits of `serial`. */
export function tweetIdAt(time: number, serial: number): string {
  return ((BigInt(time - TWITTER_EPOCH) << 22n) + BigInt(serial % 2 ** 22)).toString();
}

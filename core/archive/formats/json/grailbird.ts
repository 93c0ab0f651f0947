import { DAY } from '../../../present/format.ts';
import { isSnowflake } from '../../ids.ts';
import type { Post } from '../../post.ts';
import type { JsonFormat } from '../format.ts';
import { readTweet, type Tweet, v1 } from './v1.ts';

/** Twitter's own archives give midnight for every post from before ids held a time. */
export function markLostClock(post: Post): Post {
  post.dateOnly ||= !isSnowflake(post.id ?? '') && (post.time ?? NaN) % DAY === 0;
  return post;
}

export const grailbird: JsonFormat<Tweet> = {
  name: 'grailbird',
  title: 'Twitter account archive (Grailbird)',
  recognises: (tweet) =>
    typeof tweet.created_at === 'string' &&
    tweet.created_at.endsWith(' +0000') &&
    v1.recognises(tweet),
  read: (tweet) => markLostClock(readTweet(tweet)),
};

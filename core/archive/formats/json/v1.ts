import type { Post } from '../../post.ts';
import type { JsonFormat } from '../format.ts';
import { locate } from '../position.ts';
import {
  asRetweet,
  decoded,
  isObject,
  listOr,
  textOr,
  textsOr,
  utcTime,
  withContext,
} from '../values.ts';
import { timeInId } from '../../ids.ts';

export interface Entities {
  urls?: { expanded_url?: string; unwound?: { url?: string; title?: string } }[];
}

export interface Tweet {
  id?: unknown;
  id_str?: string;
  created_at?: unknown;
  text?: string;
  full_text?: string;
  truncated?: boolean;
  extended_tweet?: { full_text?: string; entities?: Entities };
  entities?: Entities;
  user?: { screen_name?: string; id_str?: string; location?: string };
  retweeted_status?: Tweet;
  quoted_status?: Tweet;
  in_reply_to_status_id?: unknown;
  in_reply_to_status_id_str?: string;
  lang?: string;
  coordinates?: { coordinates?: [lon: number, lat: number] };
  geo?: { coordinates?: [lat: number, lon: number] };
  place?: { full_name?: string };
}

export function linksIn(entities: Entities | undefined): Pick<Post, 'links' | 'linkTitles'> {
  const urls = listOr(entities?.urls);
  if (urls.length === 0) return {};
  return {
    links: textsOr(urls.map((url) => url.unwound?.url ?? url.expanded_url)),
    linkTitles: textsOr(urls.map((url) => url.unwound?.title)),
  };
}

/** Reads a tweet of API v1.1, which several other formats wrap. */
export function readTweet(tweet: Tweet): Post {
  const { extended_tweet: extended, retweeted_status: original, quoted_status: quoted } = tweet;
  const id = textOr(tweet.id_str ?? tweet.id);
  const { links, linkTitles } = linksIn(extended?.entities ?? tweet.entities);
  const whole = extended?.full_text ?? tweet.full_text;
  const post: Post = {
    id,
    idState: 'sound',
    text: decoded(whole ?? tweet.text),
    time: utcTime(tweet.created_at) ?? timeInId(id),
    author: textOr(tweet.user?.screen_name ?? tweet.user?.id_str),
    cut: tweet.truncated === true && whole === undefined,
    retweet: false,
    replyTo: textOr(tweet.in_reply_to_status_id_str ?? tweet.in_reply_to_status_id),
    lang: textOr(tweet.lang),
    place: textOr(tweet.place?.full_name),
    profileLocation: textOr(tweet.user?.location),
    links,
    linkTitles,
  };
  const point = tweet.coordinates?.coordinates;
  if (point) locate(post, point[1], point[0]);
  else locate(post, tweet.geo?.coordinates?.[0], tweet.geo?.coordinates?.[1]);
  const related = (other?: Tweet): Post | undefined =>
    other && (other.id_str ?? other.id) ? readTweet(other) : undefined;
  const retweeted = related(original);
  return retweeted ? asRetweet(post, retweeted) : withContext(post, related(quoted));
}

export const v1: JsonFormat<Tweet> = {
  name: 'twitter-v1',
  title: 'Twitter API v1.1',
  recognises(tweet) {
    const hasText = 'text' in tweet || 'full_text' in tweet;
    if (!isObject(tweet.user)) return hasText && 'id_str' in tweet && 'entities' in tweet;
    if ('id_str' in tweet) return 'created_at' in tweet || (hasText && 'entities' in tweet);
    return hasText && 'id' in tweet && 'created_at' in tweet && 'screen_name' in tweet.user;
  },
  read: readTweet,
};

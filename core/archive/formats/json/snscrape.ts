import { idInLink } from '../../ids.ts';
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

interface Tweet {
  _type?: string;
  id?: unknown;
  url?: string;
  date?: unknown;
  rawContent?: string;
  content?: string;
  user?: { username?: string; location?: string };
  username?: string;
  retweetedTweet?: Tweet;
  quotedTweet?: Tweet;
  inReplyToTweetId?: unknown;
  lang?: string;
  coordinates?: { latitude?: number; longitude?: number };
  place?: { fullName?: string };
  links?: { url?: string }[];
  outlinks?: string[];
  card?: { title?: string };
}

function read(tweet: Tweet): Post {
  const post: Post = {
    id: idInLink(tweet.url) ?? textOr(tweet.id),
    idState: 'sound',
    text: decoded(tweet.rawContent ?? tweet.content),
    time: utcTime(tweet.date),
    author: textOr(tweet.user?.username ?? tweet.username),
    retweet: false,
    replyTo: textOr(tweet.inReplyToTweetId),
    lang: textOr(tweet.lang),
    place: textOr(tweet.place?.fullName),
    profileLocation: textOr(tweet.user?.location),
    links: textsOr([...listOr(tweet.links).map(({ url }) => url), ...listOr(tweet.outlinks)]),
    linkTitles: textsOr([tweet.card?.title]),
  };
  locate(post, tweet.coordinates?.latitude, tweet.coordinates?.longitude);
  if (tweet.retweetedTweet) return asRetweet(post, read(tweet.retweetedTweet));
  return withContext(post, tweet.quotedTweet?.date ? read(tweet.quotedTweet) : undefined);
}

export const snscrape: JsonFormat<Tweet> = {
  name: 'snscrape',
  title: 'snscrape',
  recognises: (tweet) =>
    tweet._type === 'snscrape.modules.twitter.Tweet' ||
    (('renderedContent' in tweet || 'rawContent' in tweet) && isObject(tweet.user)),
  read,
};

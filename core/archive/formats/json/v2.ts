import { isSnowflake, timeInId } from '../../ids.ts';
import type { Post } from '../../post.ts';
import type { JsonFormat } from '../format.ts';
import { locate } from '../position.ts';
import {
  asRetweet,
  decoded,
  listOr,
  markByPrefix,
  retweetedIn,
  textOr,
  textsOr,
  utcTime,
  withContext,
} from '../values.ts';

export interface Url {
  expanded_url?: string;
  unwound_url?: string;
  title?: string;
}

interface User {
  id?: string;
  username?: string;
  location?: string;
}

interface Tweet {
  id?: string;
  text?: string;
  note_tweet?: { text?: string; entities?: { urls?: Url[] } };
  created_at?: string;
  author_id?: string;
  author?: User;
  /** In a flattened file these hold the whole tweets. */
  referenced_tweets?: (Tweet & { type?: string })[];
  entities?: { urls?: Url[] };
  lang?: string;
  geo?: {
    place_id?: string;
    full_name?: string;
    coordinates?: { coordinates?: [lon: number, lat: number] };
  };
}

export interface IncludedLists {
  users?: User[];
  tweets?: Tweet[];
  places?: { id?: string; full_name?: string }[];
}

/** What a page's tweets refer to, by id. */
export type Includes = {
  [Kind in keyof IncludedLists]-?: Map<unknown, NonNullable<IncludedLists[Kind]>[number]>;
};

const OWN_KEYS = ['edit_history_tweet_ids', 'referenced_tweets', 'public_metrics', 'note_tweet'];

export function indexIncludes({ users, tweets, places }: IncludedLists): Includes {
  const byId = <Item extends { id?: string }>(items?: Item[]): Map<unknown, Item> =>
    new Map(listOr(items).map((item) => [item?.id, item]));
  return { users: byId(users), tweets: byId(tweets), places: byId(places) };
}

export function addLinks(post: Post, urls: Url[] | undefined): Post {
  post.links = textsOr(listOr(urls).map((url) => url.unwound_url ?? url.expanded_url));
  post.linkTitles = textsOr(listOr(urls).map((url) => url.title));
  return post;
}

function readAlone(tweet: Tweet, includes: Includes | undefined): Post {
  const id = textOr(tweet.id);
  const user = includes?.users.get(tweet.author_id) ?? tweet.author;
  const parent = listOr(tweet.referenced_tweets).find(({ type }) => type === 'replied_to');
  const post: Post = {
    id,
    idState: 'sound',
    text: decoded(tweet.note_tweet?.text ?? tweet.text),
    time: utcTime(tweet.created_at) ?? timeInId(id),
    author: textOr(user?.username ?? tweet.author_id),
    retweet: false,
    replyTo: textOr(parent?.id),
    lang: textOr(tweet.lang),
    place: textOr(tweet.geo?.full_name ?? includes?.places.get(tweet.geo?.place_id)?.full_name),
    profileLocation: textOr(user?.location),
  };
  const point = tweet.geo?.coordinates?.coordinates;
  addLinks(post, tweet.note_tweet?.entities?.urls ?? tweet.entities?.urls);
  return locate(post, point?.[1], point?.[0]);
}

export const v2: JsonFormat<Tweet> = {
  name: 'twitter-v2',
  title: 'Twitter API v2',
  recognises(tweet) {
    if (!('id' in tweet && 'text' in tweet)) return false;
    const isDated = 'created_at' in tweet && isSnowflake(String(tweet.id));
    const namesAuthor = typeof tweet.author === 'string' || 'username' in tweet;
    return (
      !namesAuthor && (OWN_KEYS.some((key) => key in tweet) || (isDated && 'author_id' in tweet))
    );
  },
  read(tweet, { includes }) {
    const post = readAlone(tweet, includes);
    for (const reference of listOr(tweet.referenced_tweets)) {
      const referred = includes?.tweets.get(reference.id) ?? reference;
      const other = readAlone(referred, includes);
      if (reference.type === 'retweeted') {
        // Without the original's user, its author is only a number, and the prefix has the name.
        if (other.author === referred.author_id) other.author = retweetedIn(post.text);
        asRetweet(post, other);
      } else if (other.text !== '') {
        withContext(post, other);
      }
    }
    // Only the default fields were asked for, so nothing marks a retweet.
    const isBare = !('referenced_tweets' in tweet || 'author_id' in tweet);
    return isBare ? markByPrefix(post) : post;
  },
};

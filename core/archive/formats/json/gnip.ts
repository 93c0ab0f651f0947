import { idInLink } from '../../ids.ts';
import type { Post } from '../../post.ts';
import type { JsonFormat } from '../format.ts';
import { locate } from '../position.ts';
import { asRetweet, decoded, listOr, textOr, textsOr, utcTime, withContext } from '../values.ts';
import { type Entities, linksIn } from './v1.ts';

interface Activity {
  id?: string;
  verb?: string;
  postedTime?: string;
  body?: string;
  long_object?: { body?: string; twitter_entities?: Entities };
  twitter_entities?: Entities;
  actor?: { preferredUsername?: string; location?: { displayName?: string } };
  object?: Activity;
  twitter_quoted_status?: Activity;
  inReplyTo?: { link?: string };
  twitter_lang?: string;
  geo?: { coordinates?: [lat: number, lon: number] };
  location?: { displayName?: string };
  gnip?: { urls?: { expanded_url?: string; expanded_url_title?: string }[] };
}

function read(activity: Activity): Post {
  const unwound = listOr(activity.gnip?.urls);
  const entities = activity.long_object?.twitter_entities ?? activity.twitter_entities;
  const post: Post = {
    id: textOr(activity.id)?.split(':').at(-1),
    idState: 'sound',
    text: decoded(activity.long_object?.body ?? activity.body),
    time: utcTime(activity.postedTime),
    author: textOr(activity.actor?.preferredUsername),
    retweet: false,
    replyTo: idInLink(activity.inReplyTo?.link),
    lang: textOr(activity.twitter_lang),
    place: textOr(activity.location?.displayName),
    profileLocation: textOr(activity.actor?.location?.displayName),
    links: textsOr(unwound.map((url) => url.expanded_url)) ?? linksIn(entities).links,
    linkTitles: textsOr(unwound.map((url) => url.expanded_url_title)),
  };
  locate(post, activity.geo?.coordinates?.[0], activity.geo?.coordinates?.[1]);
  if (activity.verb === 'share') return asRetweet(post, read(activity.object ?? {}));
  return withContext(post, activity.twitter_quoted_status && read(activity.twitter_quoted_status));
}

export const gnip: JsonFormat<Activity> = {
  name: 'gnip',
  title: 'Gnip Activity Streams',
  recognises: (activity) => 'verb' in activity && 'actor' in activity,
  read: (activity) =>
    activity.verb === 'post' || activity.verb === 'share'
      ? read(activity)
      : { skip: activity.verb === 'delete' ? 'delete notice' : 'stream notice' },
};

import type { Post } from '../../post.ts';
import type { JsonFormat } from '../format.ts';
import { asRetweet, decoded, listOr, textOr, textsOr, withContext } from '../values.ts';
import { type Entities, linksIn, readTweet, type Tweet } from './v1.ts';

interface User {
  core?: { screen_name?: string };
  legacy?: { screen_name?: string; location?: string };
  location?: { location?: string };
}

/** A tweet as X's own pages receive it. Older captures are plain v1.1. */
interface Result extends Tweet {
  rest_id?: string;
  tweet?: Result;
  legacy?: Tweet & { retweeted_status_result?: { result?: Result } };
  core?: { user_results?: { result?: User } };
  note_tweet?: { note_tweet_results?: { result?: { text?: string; entity_set?: Entities } } };
  quoted_status_result?: { result?: Result };
  card?: { legacy?: { binding_values?: { key?: string; value?: { string_value?: string } }[] } };
}

interface Item extends Result {
  source_platform?: string;
  data?: Result;
}

/** Undefined for a tombstone. */
function readResult(wrapped: Result | undefined): Post | undefined {
  const result = wrapped?.tweet ?? wrapped;
  if (!result?.legacy) return result?.id_str ? readTweet(result) : undefined;
  const post = readTweet({ ...result.legacy, id_str: result.rest_id ?? result.legacy.id_str });
  const user = result.core?.user_results?.result;
  post.author = textOr(user?.core?.screen_name ?? user?.legacy?.screen_name) ?? post.author;
  post.profileLocation = textOr(user?.location?.location ?? user?.legacy?.location);
  const note = result.note_tweet?.note_tweet_results?.result;
  if (note?.text) {
    post.text = decoded(note.text);
    post.links = linksIn(note.entity_set).links ?? post.links;
  }
  const titles = listOr(result.card?.legacy?.binding_values).filter(({ key }) => key === 'title');
  post.linkTitles = textsOr(titles.map(({ value }) => value?.string_value));
  const retweeted = result.legacy.retweeted_status_result;
  if (retweeted)
    return asRetweet(post, readResult(retweeted.result) ?? { text: '', retweet: false });
  return withContext(post, readResult(result.quoted_status_result?.result));
}

export const zeeschuimer: JsonFormat<Item> = {
  name: 'zeeschuimer',
  title: 'Zeeschuimer capture of X',
  recognises: (item) =>
    item.data
      ? /^(twitter|x)\.com$/.test(item.source_platform ?? '')
      : 'rest_id' in item && 'legacy' in item,
  read: (item) => readResult(item.data ?? item) ?? { skip: 'unavailable post' },
};

import { SECOND } from '../../../present/format.ts';
import type { Post } from '../../post.ts';
import type { JsonFormat, Surroundings } from '../format.ts';
import { isObject, markByPrefix, utcTime } from '../values.ts';
import { readTweet, type Tweet } from './v1.ts';

/** Archives from 2019 lack the wrapper. */
type Item = Tweet & { tweet?: Tweet };

export interface Note {
  noteTweet?: { createdAt?: string; core?: { text?: string } };
}

const ADDRESSEES = /^(?:@\w+ )*/;
/** A long post's stub ends in an ellipsis, and then perhaps a link. */
const STUB_END = /…(?: https:\/\/t\.co\/\w+)*$/;
const SHORTEST_STUB = 240;
/** How much of a stub must open a long text for the two to be one post. */
const MATCHED_CHARACTERS = 40;

function secondOf(time: number | undefined): number {
  return Math.floor((time ?? NaN) / SECOND);
}

export function addLongText(texts: Map<number, string[]>, { noteTweet }: Note): void {
  const text = noteTweet?.core?.text;
  if (typeof text !== 'string') return;
  const second = secondOf(utcTime(noteTweet?.createdAt));
  texts.set(second, [...(texts.get(second) ?? []), text]);
}

/** The ids of long texts match no post, and a thread's posts share a second, so the words decide. */
function restore(post: Post, longTexts: Surroundings['longTexts']): void {
  const second = secondOf(post.time);
  const candidates = [0, -1, 1].flatMap((shift) => longTexts?.get(second + shift) ?? []);
  const opening = (text: string): string =>
    text
      .replace(ADDRESSEES, '')
      .replace(/https?:\S*|\s/g, '')
      .slice(0, MATCHED_CHARACTERS);
  const whole = candidates.find((text) => opening(text) === opening(post.text));
  if (whole === undefined) {
    post.cut ||= STUB_END.test(post.text) && post.text.length >= SHORTEST_STUB;
    return;
  }
  const addressees = ADDRESSEES.exec(post.text)?.[0] ?? '';
  const ownMentions = ADDRESSEES.exec(whole)?.[0] ?? '';
  post.text = addressees.slice(0, Math.max(0, addressees.length - ownMentions.length)) + whole;
  post.cut = false;
}

export const xArchive: JsonFormat<Item> = {
  name: 'x-archive',
  title: 'X account archive',
  recognises(item) {
    const tweet = isObject(item.tweet) ? (item.tweet as Tweet) : item;
    return 'id_str' in tweet && 'full_text' in tweet && !('user' in tweet);
  },
  read(item, { account, longTexts }) {
    const post = readTweet(item.tweet ?? item);
    post.author = account;
    if (!post.retweet && !markByPrefix(post).retweet) restore(post, longTexts);
    return post;
  },
};

export const xLongTexts: JsonFormat<Note> = {
  name: 'x-long-texts',
  title: 'Long posts of an X account archive',
  recognises: (note) => isObject(note.noteTweet),
  read: () => ({ skip: 'whole text of a post in another file' }),
};

import { DAY } from '../../../present/format.ts';
import type { Post } from '../../post.ts';
import type { JsonFormat } from '../format.ts';
import { isObject, listOr, textOr, textsOr, utcTime, withContext } from '../values.ts';

interface Embed {
  external?: { uri?: string; title?: string };
  media?: Embed;
}

export interface PostRecord {
  text?: string;
  createdAt?: string;
  langs?: string[];
  reply?: { parent?: { uri?: string } };
  facets?: { features?: { uri?: string }[] }[];
  embed?: Embed;
}

interface View {
  uri?: string;
  author?: { handle?: string };
  record?: PostRecord;
  indexedAt?: string;
}

interface Item extends View {
  post?: View;
  reply?: { parent?: View };
  thread?: { post?: View; parent?: { post?: View } };
}

/** `seen` is when the network first had the post. Its own time is whatever its author's app wrote. */
export function readRecord(uri: unknown, author: unknown, record: PostRecord, seen?: number): Post {
  const claimed = utcTime(record.createdAt);
  const isPossible = claimed !== undefined && claimed <= (seen ?? claimed) + DAY;
  const card = (record.embed?.media ?? record.embed)?.external;
  const linked = listOr(record.facets).flatMap(({ features }) => listOr(features));
  return {
    id: textOr(uri),
    idState: 'sound',
    text: textOr(record.text) ?? '',
    time: isPossible ? claimed : seen,
    author: textOr(author),
    retweet: false,
    replyTo: textOr(record.reply?.parent?.uri),
    lang: textOr(record.langs?.[0]),
    links: textsOr([...new Set([...linked, card].map((link) => link?.uri))]),
    linkTitles: textsOr([card?.title]),
  };
}

function readView({ uri, author, record = {}, indexedAt }: View): Post {
  return readRecord(uri, author?.handle, record, utcTime(indexedAt));
}

const viewIn = (item: Item): View => item.thread?.post ?? item.post ?? item;

export const bluesky: JsonFormat<Item> = {
  name: 'bluesky',
  title: 'Bluesky posts',
  recognises: (item) => isObject(viewIn(item).record) && 'uri' in viewIn(item),
  read(item) {
    const parent = item.reply?.parent ?? item.thread?.parent?.post;
    return withContext(readView(viewIn(item)), parent?.record && readView(parent));
  },
};

import type { JsonFormat, JsonObject } from '../format.ts';
import { isObject } from '../values.ts';
import { readTweet, type Tweet, v1 } from './v1.ts';

/** Where Elasticsearch, CouchDB and hand-made collectors put the tweet beside their own fields. */
const KEYS = ['_source', 'doc', 'tweet', 'status', 'json', 'raw'];

function tweetIn(envelope: JsonObject): Tweet | undefined {
  return KEYS.map((key) => envelope[key]).find(
    (inner): inner is Tweet => isObject(inner) && v1.recognises(inner),
  );
}

export const enveloped: JsonFormat<JsonObject> = {
  name: 'twitter-v1-enveloped',
  title: 'Twitter API v1.1 inside database records',
  recognises: (envelope) => !('text' in envelope) && tweetIn(envelope) !== undefined,
  read: (envelope) => readTweet(tweetIn(envelope) as Tweet),
};

import type { TableFormat } from '../format.ts';
import { locateByPair } from '../position.ts';
import { decoded, jsonIn, listOr, retweetedIn } from '../values.ts';
import { addLinks, type Url } from '../json/v2.ts';

/** Early versions write the text as a JSON string, and later ones a line break as backslash-n. */
function textIn(cell: string, isEarly: boolean): string {
  const parsed = isEarly ? jsonIn(cell) : undefined;
  return decoded(typeof parsed === 'string' ? parsed : cell.replaceAll('\\n', '\n'));
}

export const twarcCsv: TableFormat = {
  name: 'twarc-csv',
  title: 'twarc-csv',
  recognises: (has) => has('id', 'text', 'author.username', 'public_metrics.retweet_count'),
  columns: {
    id: 'id',
    text: 'text',
    time: 'created_at',
    author: 'author.username',
    retweet_of: 'referenced_tweets.retweeted.id',
    retweeted_author: 'retweeted_username',
    reply_to: 'referenced_tweets.replied_to.id',
    lang: 'lang',
    place: 'geo.full_name',
    profile_location: 'author.location',
  },
  finish(post, cell, has) {
    const isEarly = has('referenced_tweets');
    post.text = textIn(cell('text'), isEarly);
    if (isEarly) {
      const references = listOr(jsonIn<{ type: string; id: string }[]>(cell('referenced_tweets')));
      const idOf = (kind: string): string | undefined =>
        references.find(({ type }) => type === kind)?.id;
      post.replyTo = idOf('replied_to');
      post.retweetOf = idOf('retweeted');
      post.retweet = post.retweetOf !== undefined;
      post.retweetedAuthor = post.retweet ? retweetedIn(post.text) : undefined;
    }
    addLinks(post, jsonIn<Url[]>(cell('entities.urls')));
    locateByPair(post, cell('geo.coordinates.coordinates'), 'lon lat');
    const isContext = /^(retweeted|quoted|replied_to)$/.test(cell('type'));
    return isContext ? { skip: 'context for another post', context: [post] } : post;
  },
};

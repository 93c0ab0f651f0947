import { isoTime } from '../../present/format.ts';
import type { Redactor } from '../../report/redaction/redactor.ts';
import type { ExportedPost } from './columns.ts';

/** Each field is named, so that one added later stays out until it is given a rule here. */
export function redactPost(post: ExportedPost, redactor: Redactor): ExportedPost {
  const degrees = (value?: number): number | undefined => value && redactor.position(value);
  return {
    id: redactor.postId(post.id),
    time: post.time && isoTime(redactor.time(Date.parse(post.time))),
    author: post.author && redactor.account(post.author),
    text: redactor.text(post.text),
    retweet: post.retweet,
    date_only: post.date_only,
    cut: post.cut,
    retweet_of: post.retweet_of && redactor.postId(post.retweet_of),
    retweeted_author: post.retweeted_author && redactor.account(post.retweeted_author),
    reply_to: post.reply_to && redactor.postId(post.reply_to),
    lang: post.lang,
    lat: degrees(post.lat),
    lon: degrees(post.lon),
    place: post.place && redactor.text(post.place),
    copies: post.copies,
    spread: post.spread,
    predictions: post.predictions,
    facts: post.facts,
    places: post.places?.map(({ text }) => ({ text: redactor.text(text) })),
  };
}

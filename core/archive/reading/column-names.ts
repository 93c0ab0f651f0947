import type { Field } from '../../present/archive/fields.ts';
import { TABLE_FORMATS } from '../formats/registry.ts';
import { columnKey } from '../records/record.ts';

const keys = (names: string): string[] => names.trim().split(/\s+/).map(columnKey);

/** Names that say "this is a post's text" whatever the cells look like. */
export const CERTAIN_TEXT_NAMES = keys(`
  extended_tweet.full_text full_text tweet_text tweet_full_text text tweet raw_content post_text
  tweet_content status_text tweet_body tweets`);

/** Names of a column whose cells are meant as times, even if they cannot be read. */
export const CERTAIN_TIME_NAMES = keys(`
  created_at tweet_created_at timestamp_utc datetime timestamp tweet_created posted_at published_at
  tweet_time tweet_date post_date date_created created_time created_date creation_date date time
  timestamp_ms unix_timestamp fecha datum zeit tanggal дата 日時`);

/** What people call each field's column, the likeliest first. */
export const USUAL_NAMES: Record<Field, string[]> = {
  text: [
    ...CERTAIN_TEXT_NAMES,
    ...keys(`content body message post original_tweet original_text caption status comment msg texto
      texte testo tekst teks mensaje contenido contenu inhalt nachricht текст 本文 内容`),
  ],
  time: [...CERTAIN_TIME_NAMES, ...keys('created published posted when day data')],
  clock: keys('time time_of_day tweet_time hour hora heure uhrzeit zeit'),
  author: keys(`screen_name user_screen_name author_username author_screen_name user_username
    author_handle handle username from_user author user account posted_by author_name user_handle
    sender usuario autor auteur nutzer author_id user_id user_id_str`),
  id: keys('id_str tweet_id_str tweet_id status_id post_id id message_id twitter_id uri'),
  link: keys('tweet_url status_url permalink post_url tweet_link twitter_url url link'),
  retweet: keys('is_retweet retweet is_rt is_repost'),
  retweet_of: keys(
    'retweeted_status_id_str retweeted_status_id retweeted_id retweet_id retweet_of referenced_tweets.retweeted.id',
  ),
  retweeted_author: keys(
    'retweeted_author retweeted_user retweeted_screen_name retweeted_username',
  ),
  reply_to: keys(`in_reply_to_status_id_str in_reply_to_status_id in_reply_to_tweet_id
    in_reply_to_id referenced_tweets.replied_to.id reply_to_status_id reply_to_id reply_to`),
  lang: keys('lang language tweet_language tweet_lang'),
  lat: keys('lat latitude geo_lat coordinates_latitude'),
  lon: keys('lon lng long longitude geo_lon geo_lng coordinates_longitude'),
  place: keys('place_full_name place_name place'),
  profile_location: keys('user_location profile_location author_location location'),
  links: keys('expanded_urls expanded_url links urls outlinks'),
  link_titles: keys('link_titles link_title url_title'),
};

/** Every name by which a row can be known for the header of an archive. */
export const HEADER_NAMES = new Set([
  ...Object.values(USUAL_NAMES).flat(),
  ...TABLE_FORMATS.flatMap(({ columns }) => Object.values(columns).flat().map(columnKey)),
]);

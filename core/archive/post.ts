/** A post as read from an archive. */
export interface Post {
  id: string;
  /** The record's number in its source, from 1. */
  position: number;
  text: string;
  time?: number;
  dateOnly?: boolean;
  author?: string;
  cut?: boolean;
  retweet: boolean;
  retweetOf?: string;
  retweetedAuthor?: string;
  replyTo?: string;
  lang?: string;
  lat?: number;
  lon?: number;
  place?: string;
  profileLocation?: string;
  links?: string[];
  linkTitles?: string[];
}

/** A post as read from an archive. */
export interface Post {
  /** As written. A post without one is given a stable one. */
  id?: string;
  /**
   * `sound`: the format vouches that the id names one post. `damaged`: it has lost digits.
   * Otherwise the id is judged by its looks.
   */
  idState?: 'sound' | 'damaged';
  text: string;
  time?: number;
  dateOnly?: boolean;
  author?: string;
  /** The source holds only part of the text. */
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
  /** The posts that it retweets, quotes or answers, where the source holds them. */
  context?: Post[];
}

/** A record that is not one of the archive's own posts. */
export interface Skip {
  skip: string;
  context?: Post[];
  /** From a rate-limit notice: how many posts have been missed since the collector connected. */
  limit?: { missedSoFar: number; time?: number };
}

export type Entry = Post | Skip;

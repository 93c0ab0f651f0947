/** A post as it is exported. What is unknown or does not hold is left out. */
export interface ExportedPost {
  id: string;
  time: string | null;
  author: string | null;
  text: string;
  retweet: boolean;
  date_only?: true;
  cut?: true;
  retweet_of?: string;
  retweeted_author?: string;
  reply_to?: string;
  lang?: string;
  lat?: number;
  lon?: number;
  place?: string;
  profile_location?: string;
  links?: string[];
  link_titles?: string[];
  /** How many posts a folded row stands for. */
  copies?: number;
  /** How many posts of the case have its text, where the view is sorted by that. */
  spread?: number;
  predictions?: Record<string, { label: string; probabilities: Record<string, number> }>;
  facts?: { attribute: string; value: number }[];
  places?: { text: string }[];
}

/** The columns that every exported table starts with, by which an import knows it. */
export const EXPORT_COLUMNS = [
  'id',
  'time',
  'author',
  'text',
  'retweet',
  'date_only',
  'cut',
  'retweet_of',
  'retweeted_author',
  'reply_to',
  'lang',
  'lat',
  'lon',
  'place',
  'profile_location',
  'links',
  'link_titles',
] as const satisfies (keyof ExportedPost)[];

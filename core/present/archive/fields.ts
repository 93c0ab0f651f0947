/** What a column can be taken as, by its name in `--map`, with its name on screen. */
export const FIELDS = {
  text: 'Text',
  time: 'Date and time',
  clock: 'Time of day, if apart',
  author: 'Author',
  id: 'Id',
  link: 'Link to the post',
  retweet: 'Is a retweet',
  retweet_of: 'Id of the retweeted post',
  retweeted_author: 'Retweeted account',
  reply_to: 'Id of the post answered',
  lang: 'Language',
  lat: 'Latitude',
  lon: 'Longitude',
  place: 'Place',
  profile_location: 'Profile location',
  links: 'Links in the post',
  link_titles: 'Titles of those links',
};

export type Field = keyof typeof FIELDS;

export const FIELD_NAMES = Object.keys(FIELDS) as Field[];

/** A place that names or positions in a case were resolved to. */
export interface Place {
  /** The full name, such as "Boulder, Colorado, United States". */
  id: string;
  name: string;
  kind: 'country' | 'region' | 'district' | 'town' | 'area' | 'local';
  /** The ids of the region and the country that it is or lies in. */
  region: string | null;
  country: string | null;
  lat: number;
  lon: number;
}

/** A row of the analyst's own gazetteer. */
export type LocalPlace = Pick<Place, 'name' | 'lat' | 'lon'>;

/** A stretch of a text that names a place. */
export interface Mention {
  start: number;
  stop: number;
  /** Part of a longer hashtag. */
  inHashtag: boolean;
}

/** The posts that all screens share: a query, and a time range in milliseconds that leaves out `to`. */
export interface Selection {
  query: string;
  from?: number;
  to?: number;
}

export const EVERYTHING: Selection = { query: '' };

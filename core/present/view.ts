import type { Selection } from './selection.ts';

export const SORTS = {
  oldest: 'Oldest first',
  newest: 'Newest first',
  spread: 'Most repeated first',
  confidence: 'Surest prediction first',
  doubt: 'Least sure prediction first',
};

export const FOLDS = {
  none: 'Show every post',
  copies: 'Fold retweets and copies',
  near: 'Fold near-copies too',
};

/** How the posts of a selection are listed. */
export interface Arrangement {
  sort: keyof typeof SORTS;
  fold: keyof typeof FOLDS;
  /** Whose predictions `confidence` and `doubt` sort by. */
  model?: string;
}

/** What the list shows, and what an export holds. */
export type View = Selection & Arrangement;

export const IN_ORDER: Arrangement = { sort: 'oldest', fold: 'none' };

export const EXPORT_FORMATS = {
  csv: 'CSV',
  xlsx: 'Excel workbook',
  jsonl: 'JSON lines',
  parquet: 'Parquet',
};
export type ExportFormat = keyof typeof EXPORT_FORMATS;

import type { Arrangement } from '../../present/view.ts';
import type { Analyses } from '../analyses.ts';
import { EXPORT_COLUMNS, type ExportedPost } from './columns.ts';

export type Cell = string | number | boolean | null;
type Value = Cell | string[];

/** A column of a flat export. */
export interface Column {
  name: string;
  /** Its type in Parquet. */
  type: string;
  of: (post: ExportedPost) => Value | undefined;
}

const TYPES: Partial<Record<(typeof EXPORT_COLUMNS)[number], string>> = {
  time: 'TIMESTAMPTZ',
  retweet: 'BOOLEAN',
  date_only: 'BOOLEAN',
  cut: 'BOOLEAN',
  lat: 'DOUBLE',
  lon: 'DOUBLE',
  links: 'VARCHAR[]',
  link_titles: 'VARCHAR[]',
};

function postColumn(name: (typeof EXPORT_COLUMNS)[number]): Column {
  const type = TYPES[name] ?? 'VARCHAR';
  return { name, type, of: (post) => post[name] ?? (type === 'BOOLEAN' ? false : null) };
}

function modelColumns(model: string): Column[] {
  const confidence = (post: ExportedPost): number | undefined => {
    const prediction = post.predictions?.[model];
    return prediction?.probabilities[prediction.label];
  };
  return [
    {
      name: `prediction_${model}`,
      type: 'VARCHAR',
      of: (post) => post.predictions?.[model]?.label,
    },
    { name: `confidence_${model}`, type: 'DOUBLE', of: confidence },
  ];
}

const COPIES: Column = { name: 'copies', type: 'INTEGER', of: (post) => post.copies };
const SPREAD: Column = { name: 'spread', type: 'INTEGER', of: (post) => post.spread };
const FACTS: Column = {
  name: 'facts',
  type: 'VARCHAR[]',
  of: (post) => post.facts?.map(({ attribute, value }) => `${attribute}=${value}`),
};
const PLACES: Column = {
  name: 'places',
  type: 'VARCHAR[]',
  of: (post) => post.places?.map(({ text }) => text),
};

export function columnsOf(
  { models, facts, places }: Analyses,
  { sort, fold }: Arrangement,
): Column[] {
  return [
    ...EXPORT_COLUMNS.map(postColumn),
    ...(fold === 'none' ? [] : [COPIES]),
    ...(sort === 'spread' ? [SPREAD] : []),
    ...models.flatMap(({ model }) => modelColumns(model)),
    ...(facts ? [FACTS] : []),
    ...(places ? [PLACES] : []),
  ];
}

/** A post as spreadsheet cells. A list has one item a line, and `guard` is applied to all text. */
export function cellsOf(
  post: ExportedPost,
  columns: Column[],
  guard: (text: string) => string,
): Cell[] {
  return columns.map((column) => {
    const value = column.of(post) ?? null;
    const cell = Array.isArray(value) ? value.join('\n') || null : value;
    return typeof cell === 'string' ? guard(cell) : cell;
  });
}

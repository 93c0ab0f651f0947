import type { Field } from '../../present/archive/fields.ts';
import type { Entry, Post } from '../post.ts';
import type { RecordFile } from '../records/record.ts';
import type { Includes } from './json/v2.ts';

export type JsonObject = Record<string, unknown>;

/** What a record's page or the files beside it add to it. */
export interface Surroundings {
  /** The owner of an X archive. */
  account?: string;
  /** The whole texts of an X archive's long posts, by the second in which they were posted. */
  longTexts?: Map<number, string[]>;
  includes?: Includes;
}

type HasColumns = (...columns: string[]) => boolean;

export interface Format {
  name: string;
  title: string;
}

/** A kind of JSON record. `Shape` is what such a record usually holds, and is never relied on. */
export interface JsonFormat<Shape = unknown> extends Format {
  recognises(record: Shape): boolean;
  read(record: Shape, surroundings: Surroundings): Entry;
}

/** A kind of table, or of flat JSON. Column names match whatever their case and punctuation. */
export interface TableFormat extends Format {
  recognises(has: HasColumns, header: string[], container: RecordFile['container']): boolean;
  /** The column of each field. Of several, the first that the file has. */
  columns: Partial<Record<Field, string | string[]>>;
  /** Its times name no zone and are known to be UTC. */
  utc?: boolean;
  /** Its text has had `&amp;` and the like decoded already. */
  decoded?: boolean;
  /** Its cells are final: nothing is decoded, trimmed or inferred. */
  exact?: boolean;
  /** Undoes what the exporter did to every cell. */
  unescape?(cell: string, container: RecordFile['container']): string;
  /** Applies what the columns alone do not say. */
  finish?(post: Post, cell: (column: string) => string, has: HasColumns): Entry;
}

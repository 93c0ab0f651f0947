import iconv from 'iconv-lite';
import { WrongUsage } from '../errors.ts';
import type { Field } from '../present/archive/fields.ts';
import type { DateOrder } from './time/dates.ts';
import { clockIn } from './time/zones.ts';

/** Which column holds each field. An empty name says that none does. */
export type Mapping = Partial<Record<Field, string>>;

/** The analyst's corrections to how a file is read. */
export interface ReadOptions {
  map?: Mapping;
  /** The zone of times that name none. */
  timezone?: string;
  dateOrder?: DateOrder;
  /** Applies to every file, as it is needed before a header can be read. */
  encoding?: string;
  /** The column to take each labelling task's labels from. */
  labels?: Record<string, string>;
}

/** How a source was collected, in the analyst's words. */
export interface Provenance {
  collector?: string;
  method?: string;
  query?: string;
}

export interface ImportOptions extends ReadOptions, Provenance {
  /** Options for the files that have a certain header, by its `headerKey`. */
  byHeader?: Record<string, ReadOptions>;
  /** Treats the files like those of a folder: any that is no archive is passed over. */
  passOver?: boolean;
}

/** Refuses a zone or an encoding that does not exist, before any file is read. */
export function checkOptions({ timezone = 'UTC', encoding = 'UTF-8' }: ReadOptions): void {
  clockIn(timezone);
  if (iconv.encodingExists(encoding)) return;
  throw new WrongUsage(
    `"${String(encoding)}" is not a text encoding. Give a name such as windows-1252.`,
  );
}

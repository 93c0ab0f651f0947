import Dexie, { type Table } from 'dexie';
import type { Selection } from '../../core/present/selection.ts';

export interface RecentCase {
  dir: string;
  opened: number;
  screen: string;
  selection: Selection;
}

/** Conveniences kept by the window. Evidence and notes live in the case, never here. */
export const local = new Dexie('afterword') as Dexie & {
  cases: Table<RecentCase, string>;
  searches: Table<{ dir: string; query: string; used: number }, [string, string]>;
  /** Column mappings, by the header that they were made for. */
  mappings: Table<{ header: string; mapping: unknown }, string>;
};

local.version(1).stores({ cases: 'dir, opened', searches: '[dir+query], dir', mappings: 'header' });

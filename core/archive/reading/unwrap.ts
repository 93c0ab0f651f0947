import type { JsonObject } from '../formats/format.ts';
import { indexIncludes, type Includes } from '../formats/json/v2.ts';
import { jsonFormatOf } from '../formats/registry.ts';
import { isObject } from '../formats/values.ts';
import type { RawRecord } from '../records/record.ts';

/** A record on its own, or one of those that a page of results holds. */
export interface Item extends RawRecord {
  includes?: Includes;
}

const PAGE_KEYS = ['statuses', 'results', 'data', 'tweets', 'posts', 'feed'];
/** How far into a file that is one object its list of records is looked for. */
const DEEPEST_LIST = 3;

const isRecordList = (value: unknown): value is JsonObject[] =>
  Array.isArray(value) && isObject(value[0]);

function pageItems(page: JsonObject): unknown[] | undefined {
  const list = PAGE_KEYS.map((key) => page[key]).find(isRecordList);
  if (list) return list;
  const { data } = page;
  const isStreamed =
    'includes' in page || 'matching_rules' in page || Object.keys(page).length === 1;
  return isStreamed && isObject(data) ? [data] : undefined;
}

function longestList(value: unknown, depth = 0): JsonObject[] {
  if (isRecordList(value)) return value;
  if (!isObject(value) || depth === DEEPEST_LIST) return [];
  const lists = Object.values(value).map((inner) => longestList(inner, depth + 1));
  return lists.reduce((longest, list) => (list.length > longest.length ? list : longest), []);
}

/** The records of a file that is one object: as pandas writes a table, by id, or in some list. */
function documentItems(document: JsonObject): unknown[] | undefined {
  const { columns, data } = document;
  if (Array.isArray(columns) && Array.isArray(data)) {
    return data.map((row: unknown[]) =>
      Object.fromEntries(columns.map((name: string, index) => [name, row[index]])),
    );
  }
  const entries = Object.entries(document);
  if (entries.length > 0 && entries.every(([, value]) => isObject(value))) {
    const parts = entries as [string, JsonObject][];
    if (parts.every(([key]) => /^\d+$/.test(key))) {
      return parts.map(([id, record]) => ({ id, ...record }));
    }
    const rows = Object.keys(parts[0][1]);
    if (rows.length > 0 && rows.every((key) => /^\d+$/.test(key))) {
      return rows.map((row) =>
        Object.fromEntries(parts.map(([name, cells]) => [name, cells[row]])),
      );
    }
  }
  const list = 'text' in document ? [] : longestList(document);
  return list.length > 0 ? list : undefined;
}

/** Takes pages of results apart. `isWholeFile` says that the file holds no other record. */
export function unwrap(records: RawRecord[], isWholeFile: boolean): Item[] {
  const items: Item[] = [];
  for (const record of records) {
    const { json, line } = record;
    const isPage = isObject(json) && !('id' in json) && !('text' in json) && !jsonFormatOf(json);
    const inner = isPage && (pageItems(json) ?? (isWholeFile ? documentItems(json) : undefined));
    if (!inner) {
      items.push(record);
      continue;
    }
    const includes = isObject(json.includes) ? indexIncludes(json.includes) : undefined;
    for (const value of inner) items.push({ line, json: value, includes });
  }
  return items;
}

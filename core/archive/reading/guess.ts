import { type Field, FIELD_NAMES } from '../../present/archive/fields.ts';
import { DAY } from '../../present/format.ts';
import { bareId, idInLink, isScientific, timeInId } from '../ids.ts';
import type { Mapping } from '../options.ts';
import { columnKey } from '../records/record.ts';
import { readWrittenTime, type WrittenTime } from '../time/written.ts';
import { CERTAIN_TEXT_NAMES, USUAL_NAMES } from './column-names.ts';
import type { Columns } from './columns.ts';

/** "Nearly all" of a column's cells. */
const NEARLY_ALL = 0.9;
const MOST = 0.5;
/** Columns about someone or something other than the post itself. */
const ABOUT_ANOTHER =
  /user|author|account|profile|quot|retweet|reply|conversation|thread|place|media|collect|retriev|scrap|updat|judg|entities/i;
const CLOCK_ALONE = /^(?:1899-12-3\dT)?\d\d?:\d\d/;

function share(values: string[], test: (value: string) => unknown): number {
  return values.filter(test).length / values.length;
}

/** Whether nearly all are ids that Twitter could have given out by now. */
export function areTwitterIds(values: string[]): boolean {
  const latest = Date.now() + DAY;
  const isPlausible = (id: string): boolean =>
    isScientific(id) || (timeInId(bareId(id)) ?? Infinity) < latest;
  return share(values, isPlausible) >= NEARLY_ALL;
}

export function readEitherOrder(text: string): WrittenTime | undefined {
  return readWrittenTime(text, 'dmy') ?? readWrittenTime(text, 'mdy');
}

/** Several words, or a run of a script that is written without spaces. */
const isProse = (text: string): boolean =>
  /\p{L}\S* \S+ \S*\p{L}|\p{Lo}{6}/u.test(text.slice(0, 200));

/** What the cells of a column must be like for its name to be believed. */
const FITS: Partial<Record<Field, (values: string[], name: string) => boolean>> = {
  text: (values, name) =>
    CERTAIN_TEXT_NAMES.includes(columnKey(name))
      ? values.length > 0 && !areTwitterIds(values)
      : share(values, (text) => /\p{L}.* |\p{Lo}/u.test(text)) >= MOST,
  time: (values) => share(values, readEitherOrder) >= MOST,
  clock: (values) => share(values, (text) => CLOCK_ALONE.test(text)) >= MOST,
  link: (values) => share(values, idInLink) >= NEARLY_ALL,
  retweet: (values) =>
    share(values, (text) => /^(true|false|t|f|yes|no|y|n|0|1)$/i.test(text)) === 1,
  retweet_of: (values) => values.length > 0,
  reply_to: (values) => !values.some((text) => /^[[{@]/.test(text)),
  place: (values) => !values.some((text) => text.startsWith('{')),
};

/** "tweet.text" and "_source.text" count as "text"; "Time (UTC)" as "time". */
function keysOf(name: string): string[] {
  const [outer, ...inner] = name.split('.');
  const bare = inner.length > 0 && !ABOUT_ANOTHER.test(outer) ? inner.join('.') : name;
  const plain = bare.replace(/\s*\(.*\)$|[ _](utc|gmt|local)$|\.\$\w+$/i, '');
  return [columnKey(name), columnKey(plain)];
}

function columnsNamedAs(field: Field, columns: Columns): string[] {
  const keyed = columns.names.map((name) => ({ name, keys: keysOf(name) }));
  const names = USUAL_NAMES[field].flatMap((usual) =>
    keyed.filter(({ keys }) => keys.includes(usual)).map(({ name }) => name),
  );
  return [...new Set(names)];
}

/** Guesses the fields that `given` leaves open: by a column's name, and failing that by its cells. */
export function guessMapping(columns: Columns, given: Mapping): Mapping {
  const map = { ...given };
  const isFree = (name: string): boolean => name !== '' && !Object.values(map).includes(name);
  const unnamed = (test: (values: string[]) => boolean): string[] =>
    columns.names.filter((name) => {
      const values = isFree(name) && !ABOUT_ANOTHER.test(name) ? columns.values(name) : [];
      return values.length >= MOST * columns.sampleSize && test(values);
    });
  const hasClock = (name: string): boolean =>
    columns.values(name).some((text) => (readEitherOrder(text)?.unit ?? DAY) < DAY);

  for (const field of FIELD_NAMES) {
    const fitting = columnsNamedAs(field, columns).filter(
      (name) => isFree(name) && (FITS[field]?.(columns.values(name), name) ?? true),
    );
    const isBest = (name: string): boolean => {
      if (field === 'id') return areTwitterIds(columns.values(name));
      return field === 'time' ? hasClock(name) : columns.values(name).length > 0;
    };
    map[field] ??= fitting.find(isBest) ?? fitting[0];
  }
  // A plain number could be anything, so only a name makes it a time.
  const isSpeltTime = (text: string): unknown =>
    /\d\D+\d+\D+\d/.test(text) && readEitherOrder(text);
  map.time ??= unnamed((values) => share(values, isSpeltTime) >= NEARLY_ALL)[0];
  map.id ??= unnamed(areTwitterIds)[0];
  map.link ??= unnamed((values) => share(values, idInLink) >= NEARLY_ALL)[0];

  const looksLikePosts = map.time ?? (map.id && areTwitterIds(columns.values(map.id)));
  if (map.text === undefined && looksLikePosts) {
    const length = (name: string): number => [...new Set(columns.values(name))].join('').length;
    const prose = unnamed((values) => share(values, isProse) >= MOST);
    map.text = prose.toSorted((a, b) => length(b) - length(a))[0];
  }
  map.text ??= columns.names.find(
    (name) =>
      isFree(name) &&
      CERTAIN_TEXT_NAMES.includes(columnKey(name)) &&
      columns.values(name).length === 0,
  );
  if (!map.time && given.clock === undefined) delete map.clock;
  return map;
}

import { Refusal } from '../../errors.ts';
import { FIELD_NAMES } from '../../present/archive/fields.ts';
import type { ImportOptions, ReadOptions } from '../options.ts';
import type { Source } from '../sources.ts';
import type { Archive } from './archive.ts';

/** The analyst's options for this header, over those of the last source that had it. */
export function optionsFor(
  archive: Archive,
  options: ImportOptions,
  sources: Source[],
): ReadOptions {
  const { headerKey } = archive.columns;
  const remembered = sources.findLast(({ settings }) => settings.headerKey === headerKey);
  const given = { ...options, ...options.byHeader?.[headerKey] };
  // A JSON format also maps keys that the first records lack. That choice was not the analyst's.
  const kept = Object.entries(remembered?.settings.map ?? {}).filter(
    ([, column]) => !column || archive.columns.has(column),
  );
  return { ...given, map: { ...Object.fromEntries(kept), ...given.map } };
}

/** A file that is in the case already can give labels, but cannot be read in another way. */
export function checkSameReading({ id, settings: was }: Source, now: ReadOptions): void {
  const isSame =
    (['timezone', 'dateOrder', 'encoding'] as const).every((name) => now[name] === was[name]) &&
    FIELD_NAMES.every((field) => (now.map?.[field] || '') === (was.map?.[field] || ''));
  if (isSame) return;
  throw new Refusal(
    `it is in the case already, read with other settings. Withdraw source ${id} first, then import it again`,
  );
}

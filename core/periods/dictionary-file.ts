import { readSmallTable } from '../archive/small-table.ts';
import { Refusal } from '../errors.ts';
import { PERIOD_NAMES, PERIODS } from '../present/labels/periods.ts';
import type { Dictionary } from './dictionary.ts';

/** Reads a table with the columns `word` and `period`. */
export async function readDictionary(path: string): Promise<Dictionary> {
  const table = await readSmallTable(path, ['word', 'period']);
  const [wordAt, periodAt] = [table.column('word'), table.column('period')];
  if (wordAt < 0 || periodAt < 0) {
    throw new Refusal(`${path}: a dictionary needs the columns "word" and "period".`);
  }
  const dictionary: Dictionary = { pre: [], during: [], post: [] };
  table.rows.forEach((row, at) => {
    const written = row[periodAt].toLowerCase();
    const period = PERIODS.find((each) =>
      [each, PERIOD_NAMES[each].toLowerCase()].includes(written),
    );
    if (!period) {
      throw new Refusal(
        `${path}, line ${table.lines[at]}: the period must be pre, during or post.`,
      );
    }
    dictionary[period].push(row[wordAt].toLowerCase());
  });
  return dictionary;
}

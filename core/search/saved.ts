import type { Case } from '../case/case.ts';
import { analystName } from '../case/log.ts';
import { type Reader, sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import type { View } from '../present/view.ts';
import { selectionSql } from './selection.ts';

export interface SavedSearch {
  name: string;
  view: View;
}

export async function listSavedSearches(reader: Reader): Promise<SavedSearch[]> {
  const rows = await reader.all<{ name: string; view: string }>(
    sql`SELECT name, view FROM saved_searches ORDER BY lower(name)`,
  );
  return rows.map(({ name, view }) => ({ name, view: JSON.parse(view) as View }));
}

export async function savedSearch(reader: Reader, name: string): Promise<SavedSearch> {
  const all = await listSavedSearches(reader);
  const found = all.find((saved) => saved.name.toLowerCase() === name.trim().toLowerCase());
  if (!found) throw new Refusal(`No search is saved as “${name}”.`);
  return found;
}

export async function saveSearch(theCase: Case, given: string, view: View): Promise<void> {
  const name = given.trim();
  if (name === '') throw new Refusal('Give the search a name.');
  // A query that cannot be run is refused now, and not when it is next wanted.
  await selectionSql(theCase, view);
  await theCase.write('save search', { name, ...view }, async (transaction) => {
    if (await transaction.first(sql`FROM saved_searches WHERE lower(name) = lower(${name})`)) {
      throw new Refusal(`A search is already saved as “${name}”. Choose another name.`);
    }
    await transaction.run(sql`INSERT INTO saved_searches
      VALUES (${name}, ${JSON.stringify(view)}, ${analystName()}, ${new Date().toISOString()})`);
  });
}

export async function forgetSearch(theCase: Case, given: string): Promise<void> {
  const { name, view } = await savedSearch(theCase, given);
  await theCase.write('forget search', { name, ...view }, (transaction) =>
    transaction.run(sql`DELETE FROM saved_searches WHERE name = ${name}`),
  );
}

import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal, WrongUsage } from '../../errors.ts';
import type { Topic } from '../../present/questions/topics.ts';
import { listSavedSearches } from '../../search/saved.ts';
import { selectionSql } from '../../search/selection.ts';

/** What most reviews ask about, in English. */
export const USUAL_TOPICS: Topic[] = [
  { name: 'Evacuation', query: 'evacuate OR evacuee OR evac OR shelter' },
  {
    name: 'Power',
    query:
      'outage OR blackout OR electricity OR "no power" OR "without power" OR "lost power" OR "power out"',
  },
  {
    name: 'Roads and transport',
    query: 'road OR highway OR hwy OR bridge OR flight OR airport OR subway',
  },
  { name: 'Schools', query: 'school OR classes OR campus' },
  { name: 'Casualties', query: '"killed" OR "dead" OR death OR injured OR injury OR casualty' },
  { name: 'Donations', query: 'donate OR fundraiser OR volunteer OR relief' },
];
/** More lines than this cannot be told apart in one chart. */
const MOST_TOPICS = 12;

export function namedTopics(reader: Reader): Promise<Topic[]> {
  return reader.all<Topic>(sql`SELECT name, query FROM topics ORDER BY place`);
}

/** The analyst's saved searches and the usual topics, less those that are topics already. */
export async function suggestTopics(theCase: Case): Promise<Topic[]> {
  const taken = (await namedTopics(theCase)).map(({ name }) => name.toLowerCase());
  const saved = (await listSavedSearches(theCase)).map(({ name, view }) => ({
    name,
    query: view.query,
  }));
  return [...saved, ...USUAL_TOPICS].filter(
    ({ name, query }) => query.trim() !== '' && !taken.includes(name.toLowerCase()),
  );
}

/** Adds a topic, or changes the one of that name, or the one that is called `replacing`. */
export async function saveTopic(
  theCase: Case,
  given: Topic,
  replacing = given.name,
): Promise<void> {
  const [name, query] = [given.name.trim(), given.query.trim()];
  if (name === '' || query === '') throw new WrongUsage('A topic needs a name and a query.');
  await selectionSql(theCase, { query });
  await theCase.write('topic', { name, query, replacing }, async (transaction) => {
    const replaced = await transaction.all<{ place: number; name: string }>(sql`
      DELETE FROM topics WHERE lower(name) IN (lower(${name}), lower(${replacing.trim()}))
      RETURNING place, name`);
    if (replaced.length > 1) throw new Refusal(`There is already a topic “${name}”.`);
    if ((await namedTopics(transaction)).length >= MOST_TOPICS) {
      throw new Refusal(`At most ${MOST_TOPICS} topics can be compared. Remove one first.`);
    }
    await transaction.run(sql`
      INSERT INTO topics
      SELECT coalesce(${replaced.at(0)?.place}, max(place) + 1, 1), ${name}, ${query} FROM topics`);
  });
}

export function removeTopic(theCase: Case, name: string): Promise<void> {
  return theCase.write('topic', { removed: name }, async (transaction) => {
    const gone = await transaction.value<number>(
      sql`DELETE FROM topics WHERE lower(name) = lower(${name.trim()})`,
    );
    if (gone === 0) throw new Refusal(`There is no topic “${name}”.`);
  });
}

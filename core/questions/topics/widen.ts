import { join, type Reader, sql } from '../../case/sql.ts';
import { selectionSql } from '../../search/selection.ts';
import { distinctiveWords } from '../distinctive-words.ts';

/** A word that would widen a topic, and how many posts it would add. */
export interface WideningTerm {
  word: string;
  adds: number;
}

const MOST_TERMS = 8;
/** A word must be this much commoner in the topic than outside it. */
const LEAST_LIFT = 5;

export async function wideningTerms(reader: Reader, query: string): Promise<WideningTerm[]> {
  const inTopic = await selectionSql(reader, { query });
  const words = (await distinctiveWords(reader, inTopic))
    .filter(({ lift }) => lift >= LEAST_LIFT)
    .slice(0, MOST_TERMS)
    .map(({ word }) => word.replace(/^#/, ''));
  if (words.length === 0) return [];
  const conditions = await Promise.all(words.map((word) => selectionSql(reader, { query: word })));
  const counts = conditions.map((condition) => sql`count(*) FILTER (${condition})`);
  const added = await reader.value<number[]>(
    sql`SELECT [${join(counts)}] FROM posts WHERE (${inTopic}) IS NOT TRUE`,
  );
  return words.map((word, index) => ({ word, adds: added[index] }));
}

import { sql } from '../../case/sql.ts';
import type { Transaction } from '../../case/transaction.ts';
import { listHazards } from '../../hazards/hazards.ts';
import { stemOf } from '../../text/stems.ts';
import { NUMBER_WORDS } from '../numbers/numerals.ts';
import type { Attribute } from '../schema.ts';

/** Statements need a full parse, so only this many of the most repeated wordings get one. */
export const MOST_PARSED = 10_000;

/** What a token shows of its post, as bits. */
const Shows = { number: 1, name: 2, warning: 4, hazard: 8 } as const;

const lettersOf = (word: string): string => word.replace(/\P{L}/gu, '');

/** For each phrase that could name a value, the word that a post must have: its longest. */
function keyWords(attributes: Attribute[]): string[] {
  const phrases = attributes.flatMap(({ synonyms, before, after, needs, units }) => [
    ...synonyms,
    ...before,
    ...after,
    ...(needs === 'unit' ? Object.keys(units) : []),
  ]);
  return phrases.map(
    (phrase) =>
      phrase
        .split(/[ /]/)
        .map(lettersOf)
        .sort((a, b) => b.length - a.length)[0],
  );
}

/**
 * Makes the temporary table `candidates(seq, parsed)` from the stored tokens: the posts that have a
 * number and a word of the schema, and those whose statements are wanted.
 */
export async function findCandidates(
  transaction: Transaction,
  attributes: Attribute[],
): Promise<void> {
  const warnings = attributes.filter(({ type }) => type === 'warning');
  const hazardStems = listHazards().flatMap(({ words }) => words.map(stemOf));
  const isIn = (words: string[]): ReturnType<typeof sql> =>
    sql`IN (SELECT unnest(${['-', ...words]}))`;
  // Letters joined to digits, as in "65mph" and "M7.4", are a name and a number in one token.
  await transaction.run(sql`
    CREATE TEMP TABLE shown AS
    WITH lettered AS (
        SELECT id, word, stem, regexp_replace(word, '^[#\\d.,:]+k?|''s$|[\\d.,:]+$', '', 'g') AS letters,
          ltrim(word, '#0123456789.,:') AS unit
        FROM terms WHERE word[1] <> '@'),
      showing AS (
        SELECT id,
          (word[1] <> '#' AND regexp_matches(word, '\\d') OR word ${isIn(NUMBER_WORDS)})::INTEGER * ${Shows.number}
          + (letters ${isIn(keyWords(attributes))} OR unit ${isIn(keyWords(attributes))})::INTEGER * ${Shows.name}
          + (letters ${isIn(keyWords(warnings))})::INTEGER * ${Shows.warning}
          + (stem ${isIn(hazardStems)})::INTEGER * ${Shows.hazard} AS bits
        FROM lettered)
    SELECT seq, bit_or(bits) AS bits
    FROM (SELECT seq, unnest(tokens) AS id FROM posts) JOIN (FROM showing WHERE bits > 0) USING (id)
    GROUP BY seq`);
  const figure = Shows.number | Shows.name;
  await transaction.run(sql`
    CREATE TEMP TABLE candidates AS
    WITH parsed AS (
      SELECT min(seq) AS seq FROM posts LEFT JOIN shown USING (seq) GROUP BY copy_key
      ORDER BY bool_or(coalesce(bits, 0) > ${Shows.number}) DESC, count(*) DESC, hash(copy_key)
      LIMIT ${MOST_PARSED})
    SELECT seq, bool_or(parsed) AS parsed FROM (
      SELECT seq, false AS parsed FROM shown WHERE bits & ${figure} = ${figure} OR bits & ${Shows.warning} > 0
      UNION ALL SELECT seq, true FROM parsed)
    GROUP BY seq`);
}

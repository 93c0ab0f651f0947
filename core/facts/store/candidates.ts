import { sql, type Sql } from '../../case/sql.ts';
import type { Transaction } from '../../case/transaction.ts';
import { listHazards } from '../../hazards/hazards.ts';
import { stemOf } from '../../text/stems.ts';
import { MONTH } from '../numbers/labels.ts';
import { NUMBER_WORDS } from '../numbers/numerals.ts';
import type { Attribute } from '../schema.ts';

/** Statements need a full parse, so only this many of the most repeated wordings get one. */
const MOST_PARSED = 10_000;

/** What a token shows of its post, as bits. */
const Shows = {
  number: 1,
  figureName: 2,
  moment: 4,
  momentName: 8,
  warning: 16,
  hazard: 32,
} as const;
const FIGURE = Shows.number | Shows.figureName;
const MOMENT = Shows.number | Shows.moment | Shows.momentName;

const isIn = (words: string[]): Sql => sql`IN (SELECT unnest(${['-', ...words]}))`;

/** For each phrase that could name a value, the word that a post must have: its longest. */
function keyWords(attributes: Attribute[], ...types: Attribute['type'][]): string[] {
  const phrases = attributes
    .filter(({ type }) => types.includes(type))
    .flatMap(({ synonyms, before, after, needs, units }) =>
      needs === 'unit' ? Object.keys(units) : [...synonyms, ...before, ...after],
    );
  return phrases.map((phrase) => phrase.split(/\P{L}/u).sort((a, b) => b.length - a.length)[0]);
}

/** The bits of each term. Letters joined to digits, as in "65mph" and "M7.4", are a name and a number. */
function termBits(attributes: Attribute[]): Sql {
  const names = (...types: Attribute['type'][]): Sql =>
    sql`(letters ${isIn(keyWords(attributes, ...types))})::INTEGER`;
  const hazardStems = listHazards().flatMap(({ words }) => words.map(stemOf));
  return sql`
    SELECT id,
      (word[1] <> '#' AND regexp_matches(word, '\\d') OR word ${isIn(NUMBER_WORDS)})::INTEGER * ${Shows.number}
      + ${names('integer', 'float', 'duration', 'bearing')} * ${Shows.figureName}
      + (contains(word, ':') OR regexp_matches(letters, ${MONTH.source}))::INTEGER * ${Shows.moment}
      + ${names('date', 'time')} * ${Shows.momentName}
      + ${names('warning')} * ${Shows.warning}
      + (stem ${isIn(hazardStems)})::INTEGER * ${Shows.hazard} AS bits
    FROM (SELECT *, regexp_extract(word, '\\pL+') AS letters FROM terms WHERE word[1] NOT IN ('@', '<'))`;
}

/**
 * Makes the temporary table `candidates(seq, parsed)` from the stored tokens: the posts that have a
 * number and a word of the schema, and those whose statements are wanted.
 */
export async function findCandidates(
  transaction: Transaction,
  attributes: Attribute[],
): Promise<void> {
  await transaction.run(sql`
    CREATE TEMP TABLE shown AS
    SELECT seq, bit_or(bits) AS bits
    FROM (SELECT seq, unnest(tokens) AS id FROM posts)
      JOIN (FROM (${termBits(attributes)}) WHERE bits > 0) USING (id)
    GROUP BY seq`);
  await transaction.run(sql`
    CREATE TEMP TABLE candidates AS
    WITH parsed AS (
      SELECT min(seq) AS seq FROM posts LEFT JOIN shown USING (seq) GROUP BY copy_key
      ORDER BY bool_or(coalesce(bits, 0) & ${Shows.hazard | Shows.figureName} > 0) DESC,
        count(*) DESC, hash(copy_key)
      LIMIT ${MOST_PARSED})
    SELECT seq, bool_or(parsed) AS parsed FROM (
      SELECT seq, false AS parsed FROM shown
      WHERE bits & ${FIGURE} = ${FIGURE} OR bits & ${MOMENT} = ${MOMENT} OR bits & ${Shows.warning} > 0
      UNION ALL SELECT seq, true FROM parsed)
    GROUP BY seq`);
}

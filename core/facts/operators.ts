import { raw, type Reader, sql, type Sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import { placeOperators } from '../places/operators.ts';
import { OVERALL } from '../present/facts/infobox.ts';
import type { Operators } from '../search/operator.ts';
import { VALUE_KEY } from './infobox/claims.ts';
import { attributeNamed, isNumeric } from './schema.ts';

const FACT = /^(?<name>[^<>=/]*)(?:(?<sign>[<>]=?|=)(?<value>[^/]*))?(?:\/(?<place>.+))?$/;

async function statesFact(written: string, reader: Reader): Promise<Sql> {
  const { name = written, sign, value, place } = FACT.exec(written)?.groups ?? {};
  const attribute = await attributeNamed(reader, name);
  let matches = sql`true`;
  if (sign && isNumeric(attribute)) {
    const number = Number(value.replaceAll(',', '') || NaN);
    if (Number.isNaN(number)) throw new Refusal(`${name} takes a number, as in fact:${name}>10.`);
    matches = sql`value ${raw(sign)} ${number}`;
  } else if (sign) {
    if (sign !== '=') throw new Refusal(`${name} is not a number, so it takes only =.`);
    matches = sql`lower(${VALUE_KEY}) = lower(${value})`;
  }
  const series = place === OVERALL ? '' : place;
  const inSeries =
    series === undefined
      ? sql`true`
      : sql`lower(${series}) IN (lower(series), lower(split_part(series, ', ', 1)))`;
  return sql`seq IN (
    SELECT item FROM found_facts
    WHERE origin = 'posts' AND attribute = ${attribute.name} AND ${matches} AND ${inSeries})`;
}

export const operators: Operators = {
  fact: {
    example: 'fact:deaths>=40',
    help: 'Posts that give a figure: fact:deaths, fact:magnitude=7.4, fact:deaths=52/Haiti',
    toSql: statesFact,
  },
  statement: {
    example: 'statement:triplet_fire_destroi_home',
    help: 'Posts that make a statement listed on the Facts screen',
    toSql: (gist) => sql`seq IN (SELECT seq FROM post_statements WHERE gist = ${gist})`,
  },
  ...placeOperators,
};

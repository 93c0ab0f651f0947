import { sql } from '../../case/sql.ts';
import type { Transaction } from '../../case/transaction.ts';
import { OTHER_SHOCKS } from '../../present/facts/infobox.ts';
import { REVISION } from '../infobox/leading-value.ts';
import { type Attribute, isNumeric } from '../schema.ts';
import type { Storms } from '../storms.ts';

/** A country that is named this many times less than the main one is not where the event was. */
const FOREIGN_RATIO = 40;
/** A place stands for the whole event when it holds this share of the figures that have a place. */
const WHOLE_SHARE = 0.8;

/** A place is where the event is when this share of its figures are also given for the whole. */
const ECHO_SHARE = 0.7;
/** Outside the event's own region that could be chance, unless they are this many different ones. */
const LEAST_ECHOES = 3;

/** Each way that a place is written in a figure, with the place that it means. */
const READINGS = sql`
  SELECT text, places.* FROM place_readings JOIN places ON id = place WHERE layer = 'mention'`;

/**
 * Drops the figures of events abroad, such as a far earthquake in the week of an explosion. A storm
 * crosses borders, so a post that names the archive's own storm is kept. Returns their posts.
 */
export async function dropForeignFacts(
  transaction: Transaction,
  storms: Storms,
): Promise<number[]> {
  const dropped = await transaction.all<{ item: number }>(sql`
    WITH readings AS (${READINGS}),
      named AS (SELECT country, count(*) AS uses FROM place_mentions JOIN readings USING (text) GROUP BY country),
      abroad AS (
        SELECT text FROM readings JOIN named USING (country)
        WHERE kind IN ('country', 'region') AND uses * ${FOREIGN_RATIO} < (SELECT max(uses) FROM named))
    DELETE FROM found_facts
    WHERE origin = 'posts' AND place IN (FROM abroad) AND item NOT IN (
      SELECT seq FROM posts SEMI JOIN candidates USING (seq)
      WHERE regexp_matches(text, ${storms.own.join('|') || '^$'}, 'i'))
    RETURNING item`);
  return dropped.map(({ item }) => item);
}

/** Sets apart the tolls of different places, which are not rivals. A magnitude has no such parts. */
export async function assignSeries(
  transaction: Transaction,
  attributes: Attribute[],
): Promise<void> {
  const additive = attributes.filter(
    (attribute) => isNumeric(attribute) && /rising|changing/.test(attribute.trend),
  );
  await transaction.run(sql`
    WITH readings AS (${READINGS}),
      figures AS (
        FROM found_facts
        WHERE series = '' AND attribute IN (SELECT unnest(${['', ...additive.map(({ name }) => name)]}))),
      placed AS (SELECT attribute, value, id, region, country FROM figures JOIN readings ON text = place),
      whole AS (
        SELECT id FROM (SELECT unnest(list_distinct([id, region, country])) AS id FROM placed)
        GROUP BY id HAVING count(*) >= ${WHOLE_SHARE} * (SELECT count(*) FROM placed)),
      overall AS (
        SELECT DISTINCT attribute, value, true AS echoed FROM figures LEFT JOIN readings ON text = place
        WHERE id IS NULL OR id IN (FROM whole)),
      parts AS (
        SELECT attribute, id FROM placed ANTI JOIN whole USING (id) LEFT JOIN overall USING (attribute, value)
        GROUP BY attribute, id, region
        HAVING count(echoed) < ${ECHO_SHARE} * count(*) OR (
          count(DISTINCT value) FILTER (echoed) < ${LEAST_ECHOES} AND coalesce(region, '') NOT IN (FROM whole)))
    UPDATE found_facts SET series = part.id
    FROM (SELECT text, id, attribute FROM parts JOIN readings USING (id)) part
    WHERE series = '' AND part.text = place AND part.attribute = found_facts.attribute`);
}

/** A depth or a time that is given with another magnitude than the main one is another shock's. */
export async function setLesserEventsApart(
  transaction: Transaction,
  attributes: Attribute[],
): Promise<void> {
  for (const { name, follows } of attributes) {
    if (follows === undefined) continue;
    await transaction.run(sql`
      WITH sizes AS (SELECT origin, item, value FROM found_facts WHERE attribute = ${follows}),
        main AS (SELECT value AS size FROM sizes GROUP BY value ORDER BY count(*) DESC, value DESC LIMIT 1),
        lesser AS (
          SELECT origin, item FROM sizes, main GROUP BY ALL HAVING min(abs(value / size - 1)) > ${REVISION})
      UPDATE found_facts SET series = ${OTHER_SHOCKS}
      WHERE series = '' AND attribute = ${name} AND (origin, item) IN (SELECT (origin, item) FROM lesser)`);
  }
}

import type { Case } from '../../case/case.ts';
import { sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import type { Verdict } from '../../present/facts/infobox.ts';
import { attributeNamed } from '../schema.ts';
import { VALUE_KEY } from './claims.ts';

/** Pins or rejects a value, or with a null `verdict` takes that back. An attribute has one pin. */
export async function judgeValue(
  theCase: Case,
  judged: { attribute: string; value: string | number; verdict: Verdict | null; reason?: string },
): Promise<void> {
  const { name, type } = await attributeNamed(theCase, judged.attribute);
  const written = String(judged.value).trim();
  const typed = /^[\d,.]+$/.test(written) ? String(Number(written.replaceAll(',', ''))) : written;
  const known =
    type === 'places'
      ? sql`SELECT id AS value FROM places`
      : sql`SELECT ${VALUE_KEY} AS value FROM found_facts WHERE attribute = ${name}`;
  await theCase.write('verdict', { ...judged, attribute: name }, async (transaction) => {
    const found = await transaction.first<{ value: string }>(sql`
      FROM (${known} UNION ALL SELECT value FROM fact_verdicts WHERE attribute = ${name})
      WHERE lower(value) = lower(${typed}) LIMIT 1`);
    if (!found) throw new Refusal(`Nothing in this case gives ${name} as ${written}.`);
    await transaction.run(sql`
      DELETE FROM fact_verdicts WHERE attribute = ${name}
        AND (value = ${found.value} OR (verdict = 'pinned' AND ${judged.verdict === 'pinned'}))`);
    if (judged.verdict)
      await transaction.run(
        sql`INSERT INTO fact_verdicts VALUES (${name}, ${found.value}, ${judged.verdict})`,
      );
  });
}

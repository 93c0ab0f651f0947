import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal, WrongUsage } from '../../errors.ts';
import { isoTime } from '../../present/format.ts';
import { nextId } from '../next-id.ts';
import type { Gap } from './gap.ts';

/** The analyst's word that the collection was down for a stretch, or that it was not. */
export interface GapRuling {
  id: number;
  start: number;
  end: number;
  outage: boolean;
  note: string;
}

export function gapRulings(reader: Reader): Promise<GapRuling[]> {
  return reader.all<GapRuling>(
    sql`SELECT id, since AS start, until AS "end", outage, note FROM gap_rulings ORDER BY since, id`,
  );
}

/** The outages that the analyst has declared. They rest on no post, so a replay may know them. */
export async function declaredOutages(reader: Reader): Promise<Gap[]> {
  return (await gapRulings(reader))
    .filter(({ outage }) => outage)
    .map(({ id, start, end, note }) => ({
      start,
      end,
      kind: 'declared',
      missing: null,
      ruling: id,
      note,
    }));
}

export async function ruleOnGap(theCase: Case, ruling: Omit<GapRuling, 'id'>): Promise<number> {
  const { start, end, outage, note } = ruling;
  if (end <= start) throw new WrongUsage('An outage must end after it starts.');
  const details = { start: isoTime(start), end: isoTime(end), outage, note };
  return theCase.write('gap', details, async (transaction) => {
    const id = (transaction.details.id = await nextId(transaction, 'gap_rulings'));
    await transaction.run(
      sql`INSERT INTO gap_rulings VALUES (${id}, ${start}, ${end}, ${outage}, ${note})`,
    );
    return id;
  });
}

export function withdrawGapRuling(theCase: Case, id: number): Promise<void> {
  return theCase.write('gap', { withdrawn: id }, async (transaction) => {
    const gone = await transaction.all(sql`DELETE FROM gap_rulings WHERE id = ${id} RETURNING id`);
    if (gone.length === 0) throw new Refusal(`There is no ruling ${id} on a gap.`);
  });
}

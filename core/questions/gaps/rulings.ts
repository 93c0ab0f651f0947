import type { Case } from '../../case/case.ts';
import { displayZone } from '../../case/settings.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal, WrongUsage } from '../../errors.ts';
import { isoTime } from '../../present/format.ts';
import type { Gap } from '../../present/questions/gaps.ts';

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

async function ruleOnGap(theCase: Case, ruling: Omit<GapRuling, 'id'>): Promise<number> {
  const { start, end, outage, note } = ruling;
  if (end <= start) throw new WrongUsage('An outage must end after it starts.');
  const details = { start: isoTime(start), end: isoTime(end), outage, note };
  return theCase.write('gap', details, async (transaction) => {
    const id = await transaction.value<number>(sql`
      INSERT INTO gap_rulings
      VALUES (nextval('gap_ruling_ids'), ${start}, ${end}, ${outage}, ${note}) RETURNING id`);
    transaction.details.id = id;
    return id;
  });
}

/** `start` and `end` are as the analyst typed them, in the case's zone unless they name another. */
export async function declareOutage(
  theCase: Case,
  typed: { start: string; end: string; note: string },
): Promise<void> {
  const { parseTime } = await import('../../archive/time/parse.ts');
  const zone = await displayZone(theCase);
  const [start, end] = [typed.start, typed.end].map((text) => {
    const parsed = parseTime(text, zone);
    if (!parsed) throw new WrongUsage(`“${text}” is not a time. Write it as 2012-10-30 06:00.`);
    return parsed.time;
  });
  await ruleOnGap(theCase, { start, end, outage: true, note: typed.note.trim() });
}

/** Rules that a gap was no outage. One that the analyst declared is withdrawn. */
export async function dismissGap(
  theCase: Case,
  { start, end, ruling }: Pick<Gap, 'start' | 'end' | 'ruling'>,
  note: string,
): Promise<void> {
  if (ruling !== undefined) return withdrawGapRuling(theCase, ruling);
  await ruleOnGap(theCase, { start, end, outage: false, note: note.trim() });
}

export function withdrawGapRuling(theCase: Case, id: number): Promise<void> {
  return theCase.write('gap', { withdrawn: id }, async (transaction) => {
    const gone = await transaction.all(sql`DELETE FROM gap_rulings WHERE id = ${id} RETURNING id`);
    if (gone.length === 0) throw new Refusal(`There is no ruling ${id} on a gap.`);
  });
}

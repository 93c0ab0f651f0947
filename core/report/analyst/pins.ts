import type { Case } from '../../case/case.ts';
import { revisionOf } from '../../case/results.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import type { ChartSpec } from '../../present/chart.ts';
import type { Selection } from '../../present/selection.ts';
import { selectionSql } from '../../search/selection.ts';

/** A chart as it was when pinned, or a search, which is run afresh for each report. */
export interface Pin {
  id: number;
  title: string;
  chart: ChartSpec | null;
  selection: Selection;
  /** The chart was pinned before the posts in play, or the outcome of an analysis, changed. */
  stale: boolean;
}

export function sectionOfPin(id: number): string {
  return `pin-${id}`;
}

export async function listPins(reader: Reader): Promise<Pin[]> {
  const rows = await reader.all<
    Omit<Pin, 'chart' | 'selection'> & Record<'chart' | 'selection', string>
  >(sql`
    WITH changed AS (
      SELECT pin FROM (
        SELECT pins.id AS pin, arg_max(value, results.id) AS now,
          arg_max(value, results.id) FILTER (results.id <= last_result) AS was
        FROM pins, results WHERE chart IS NOT NULL GROUP BY pins.id, kind, name)
      WHERE was <> now)
    SELECT id, title, coalesce(chart, 'null') AS chart, selection,
      chart IS NOT NULL
        AND (revision <> ${await revisionOf(reader)} OR id IN (SELECT pin FROM changed)) AS stale
    FROM pins ORDER BY id`);
  return rows.map((row) => ({
    ...row,
    chart: JSON.parse(row.chart) as Pin['chart'],
    selection: JSON.parse(row.selection) as Selection,
  }));
}

/** Adds a chart or a search to the report, as a section of its own. */
export async function addPin(
  theCase: Case,
  { selection, chart, title }: { selection: Selection; chart?: ChartSpec; title?: string },
): Promise<number> {
  // A query that cannot run is refused now, and not when the report is written.
  await selectionSql(theCase, selection);
  const name = title?.trim() || chart?.title || `Search: ${selection.query || 'all posts'}`;
  return theCase.write('pin', { title: name, ...selection }, async (transaction) =>
    transaction.value<number>(sql`
      INSERT INTO pins VALUES (nextval('pin_ids'), ${name}, ${chart && JSON.stringify(chart)},
        ${JSON.stringify(selection)}, ${await revisionOf(transaction)},
        (SELECT coalesce(max(id), 0) FROM results))
      RETURNING id`),
  );
}

export function removePin(theCase: Case, id: number): Promise<void> {
  return theCase.write('unpin', { pin: id }, async (transaction) => {
    const removed = await transaction.value<number>(sql`DELETE FROM pins WHERE id = ${id}`);
    if (removed === 0) throw new Refusal(`There is no pin ${id}.`);
    await transaction.run(sql`DELETE FROM section_edits WHERE section = ${sectionOfPin(id)}`);
  });
}

import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { sha256 } from '../../custody/digest.ts';
import type { Section } from '../section.ts';

/** What the analyst has done to a section. It outlives any number of runs of the analysis. */
export interface SectionEdit {
  section: string;
  title: string | null;
  /** The analyst's own paragraph, beside a draft that stays up to date. */
  comment: string | null;
  /** The section with the analyst's wording, which stands in for the draft. */
  rewritten: Section | null;
  /** The `basisOf` the draft that the comment or wording was written for. */
  basis: string | null;
  dropped: boolean;
}

export function noEdit(section: string): SectionEdit {
  return { section, title: null, comment: null, rewritten: null, basis: null, dropped: false };
}

/** Changes whenever what a section says does. */
export function basisOf(section: Section | undefined): string {
  return sha256(JSON.stringify([section?.findings, section?.blocks]));
}

export async function readEdits(reader: Reader): Promise<Map<string, SectionEdit>> {
  const rows = await reader.all<Omit<SectionEdit, 'rewritten'> & { rewritten: string | null }>(
    sql`FROM section_edits ORDER BY section`,
  );
  return new Map(
    rows.map((row) => [
      row.section,
      { ...row, rewritten: JSON.parse(row.rewritten ?? 'null') as Section | null },
    ]),
  );
}

export function saveEdit(theCase: Case, edit: SectionEdit, change: object): Promise<void> {
  const { section, title, comment, rewritten, basis, dropped } = edit;
  return theCase.write('edit section', { section, ...change }, (transaction) =>
    transaction.run(sql`
      INSERT OR REPLACE INTO section_edits VALUES (${section}, ${title}, ${comment},
        ${rewritten && JSON.stringify(rewritten)}, ${basis}, ${dropped})`),
  );
}

import type { Lookup } from '../../case/cache.ts';
import type { Case } from '../../case/case.ts';
import { readSetting } from '../../case/settings.ts';
import { isOutOfDate } from '../../present/report/section-state.ts';
import { collectSections } from '../../review/sections.ts';
import { basisOf, noEdit, readEdits, type SectionEdit } from '../analyst/edits.ts';
import type { Section } from '../section.ts';
import { inOrder } from './order.ts';
import { ownSections } from './own-sections.ts';
import { ORDER_SETTING } from './settings.ts';
import { SUMMARY, summaryOf } from './summary.ts';

/** A section as the report will show it. */
export interface DraftSection extends Section {
  edit: SectionEdit;
  /** The `basisOf` what the analysis says now. */
  basis: string;
  /** The analysis says something else than it did when the analyst wrote on this section. */
  editIsStale: boolean;
}

export interface Draft {
  sections: DraftSection[];
  /** Sections that give only methods or limits, for the closing pages. */
  background: Section[];
}

function withEdit(drafted: Section | undefined, edit: SectionEdit): DraftSection[] {
  const shown = edit.rewritten ?? drafted;
  if (!shown) return [];
  const basis = basisOf(drafted);
  const hasWriting = edit.rewritten !== null || edit.comment !== null;
  return [
    {
      ...shown,
      title: edit.title ?? shown.title,
      stale: drafted?.stale ?? false,
      edit,
      basis,
      editIsStale: hasWriting && edit.basis !== basis,
    },
  ];
}

/** Every section that has something to say, with the analyst's edits, dropped ones included. */
export async function draftSections(theCase: Case): Promise<DraftSection[]> {
  return (await draftReport(theCase, 'recall')).sections;
}

export async function draftReport(theCase: Case, lookup: Lookup): Promise<Draft> {
  const all = [
    ...(await collectSections(theCase, lookup)),
    ...(await ownSections[lookup](theCase)),
  ];
  const drafted = all.filter(({ findings, blocks }) => findings.length + blocks.length > 0);
  const edits = await readEdits(theCase);
  const order = await readSetting<string[]>(theCase, ORDER_SETTING);
  const editOf = (id: string): SectionEdit => edits.get(id) ?? noEdit(id);
  const byId = new Map(drafted.map((section) => [section.id, section]));
  // The analyst's wording is kept even where the analysis no longer has anything to say.
  const ids = [...new Set([...byId.keys(), ...edits.keys()])].filter((id) => id !== SUMMARY);
  const sections = ids.flatMap((id) => withEdit(byId.get(id), editOf(id)));
  const kept = sections
    .filter(({ edit }) => !edit.dropped)
    .map((section) => ({ ...section, stale: isOutOfDate(section) }));
  const summary = withEdit(summaryOf(kept), editOf(SUMMARY));
  return {
    sections: inOrder([...summary, ...sections], order),
    background: all.filter((section) => !drafted.includes(section)),
  };
}

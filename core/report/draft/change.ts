import { z } from 'zod';
import type { Case } from '../../case/case.ts';
import { writeSetting } from '../../case/settings.ts';
import { Refusal, WrongUsage } from '../../errors.ts';
import { saveEdit, type SectionEdit } from '../analyst/edits.ts';
import type { Block, Section, Statement } from '../section.ts';
import { type DraftSection, draftSections } from './draft.ts';
import { ORDER_SETTING } from './settings.ts';

export const sectionChangeSchema = z.object({
  /** An empty title or comment takes the analyst's away. */
  title: z.string().trim().optional(),
  comment: z.string().trim().optional(),
  /**
   * New wording by the number of the part, from 1: findings first, then blocks. An empty text
   * removes the part. A reworded statement keeps its citation.
   */
  parts: z.record(z.string(), z.string().trim()).optional(),
  dropped: z.boolean().optional(),
  /** What to do about edits that have gone stale: stand by them, or go back to the draft. */
  resolve: z.enum(['keep', 'redraft']).optional(),
});
export type SectionChange = z.infer<typeof sectionChangeSchema>;

function reworded(section: DraftSection, parts: Record<string, string>): Section {
  const { id, title, findings, blocks, methods, limits } = section;
  const count = findings.length + blocks.length;
  const unknown = Object.keys(parts).find((key) => !/^[1-9]\d*$/.test(key) || Number(key) > count);
  if (unknown)
    throw new WrongUsage(`“${title}” has no part ${unknown}. Its parts are 1 to ${count}.`);
  const reword = <Part extends Statement | Block>(part: Part, index: number): Part[] => {
    const text = parts[index + 1] as string | undefined;
    if (text === undefined) return [part];
    if (text === '') return [];
    if ('text' in part) return [{ ...part, text }];
    throw new WrongUsage(
      `Part ${index + 1} is not a sentence. It can be removed, but not reworded.`,
    );
  };
  return {
    id,
    title,
    methods,
    limits,
    findings: findings.flatMap(reword),
    blocks: blocks.flatMap((block, index) => reword(block, findings.length + index)),
  };
}

function changed(section: DraftSection, change: SectionChange): SectionEdit {
  const edit = { ...section.edit };
  if (change.title !== undefined) edit.title = change.title || null;
  if (change.comment !== undefined) edit.comment = change.comment || null;
  if (change.dropped !== undefined) edit.dropped = change.dropped;
  if (Object.keys(change.parts ?? {}).length > 0) {
    edit.rewritten = reworded(section, change.parts ?? {});
  }
  if (change.resolve === 'redraft') edit.rewritten = null;
  // Rewording an old draft leaves its other figures old, so only the analyst's word clears that.
  const renewsComment = change.comment !== undefined && section.edit.rewritten === null;
  if (!section.editIsStale || renewsComment || change.resolve) edit.basis = section.basis;
  return edit;
}

export function sectionNamed(sections: DraftSection[], id: string): DraftSection {
  const found = sections.find((section) => section.id === id.toLowerCase());
  if (found) return found;
  const known = sections.map((section) => section.id).join(', ');
  throw new Refusal(`The report has no section “${id}”. It has ${known || 'none yet'}.`);
}

export function changeSection(theCase: Case, id: string, change: SectionChange): Promise<void> {
  return theCase.inTurn('change section', async () => {
    const section = sectionNamed(await draftSections(theCase), id);
    await saveEdit(theCase, changed(section, change), change);
  });
}

/** Moves a section to `position`, from 1. */
export function moveSection(theCase: Case, id: string, position: number): Promise<void> {
  return theCase.inTurn('change section', async () => {
    const sections = await draftSections(theCase);
    const moved = sectionNamed(sections, id);
    const others = sections.filter((section) => section !== moved);
    const order = others.toSpliced(position - 1, 0, moved).map((section) => section.id);
    await writeSetting(theCase, ORDER_SETTING, order);
  });
}

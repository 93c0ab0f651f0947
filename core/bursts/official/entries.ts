import { z } from 'zod';
import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import { OFFICIAL_KINDS, type OfficialEntry } from '../../present/replay/official.ts';

export const newEntrySchema = z.object({
  time: z.number(),
  kind: z.enum(OFFICIAL_KINDS),
  label: z.string().trim().max(1000),
  noLaterThan: z.boolean().default(false),
  post: z.int().nonnegative().nullable().default(null),
});

export type NewOfficialEntry = z.input<typeof newEntrySchema>;

/** The official timeline, earliest first. */
export function listOfficialEntries(reader: Reader): Promise<OfficialEntry[]> {
  return reader.all<OfficialEntry>(sql`
    SELECT id, time, kind, label, no_later_than AS noLaterThan, post
    FROM official_entries ORDER BY time, id`);
}

/** Adds the entries that the timeline lacks, and returns how many those were. */
export function addOfficialEntries(theCase: Case, entries: NewOfficialEntry[]): Promise<number> {
  return theCase.write('official timeline', { add: entries }, async (transaction) => {
    let added = 0;
    for (const { time, kind, label, noLaterThan = false, post = null } of entries) {
      const inserted = await transaction.all(sql`
        INSERT INTO official_entries
        SELECT nextval('official_entry_ids'), ${time}, ${kind}, ${label}, ${noLaterThan}, ${post}
        WHERE NOT EXISTS (
          FROM official_entries WHERE time = ${time} AND kind = ${kind} AND label = ${label})
        RETURNING id`);
      added += inserted.length;
    }
    return added;
  });
}

export function removeOfficialEntry(theCase: Case, id: number): Promise<void> {
  return theCase.write('official timeline', {}, async (transaction) => {
    const removed = await transaction.first(
      sql`DELETE FROM official_entries WHERE id = ${id} RETURNING *`,
    );
    if (!removed) throw new Refusal(`The official timeline has no entry ${id}.`);
    transaction.details.remove = removed;
  });
}

import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { isoTime, MINUTE } from '../../present/format.ts';
import type { Run } from '../runs/store.ts';
import { type AlertEvent, eventsOf } from './events.ts';

export type Verdict = 'real' | 'false';

export interface JudgedEvent extends AlertEvent {
  verdict: Verdict | null;
}

interface Mark {
  id: number;
  profile: string;
  terms: string[];
  since: number;
  until: number;
  isReal: boolean;
}

/** Another run may raise the same event's alerts a little earlier or later. */
const LEEWAY = 5 * MINUTE;
const TERMS_KEPT = 3;

function listMarks(reader: Reader): Promise<Mark[]> {
  return reader.all<Mark>(
    sql`SELECT id, profile, terms, since, until, is_real AS isReal FROM event_verdicts`,
  );
}

/** Incidents run side by side, so a mark must share their leading term as well as their time. */
function marksOn(event: AlertEvent, { profile }: Run, marks: Mark[]): Mark[] {
  return marks.filter(
    (mark) =>
      mark.since <= event.end + LEEWAY &&
      mark.until >= event.start - LEEWAY &&
      ((event.incident === null && mark.profile === profile.name) ||
        mark.terms.includes(event.terms[0])),
  );
}

/** A run's events with the analyst's verdicts. An event is real if any part of it was marked so. */
export async function judgedEvents(reader: Reader, run: Run): Promise<JudgedEvent[]> {
  const marks = await listMarks(reader);
  return eventsOf(run).map((event) => {
    const own = marksOn(event, run, marks);
    if (own.length === 0) return { ...event, verdict: null };
    return { ...event, verdict: own.some(({ isReal }) => isReal) ? 'real' : 'false' };
  });
}

/** Marks an event real or false, or with null takes the mark back. */
export function markEvent(
  theCase: Case,
  run: Run,
  event: AlertEvent,
  verdict: Verdict | null,
): Promise<void> {
  const terms = event.terms.slice(0, TERMS_KEPT);
  const details = { run: run.id, terms, start: isoTime(event.start), verdict };
  return theCase.write('event verdict', details, async (transaction) => {
    for (const { id } of marksOn(event, run, await listMarks(transaction))) {
      await transaction.run(sql`DELETE FROM event_verdicts WHERE id = ${id}`);
    }
    if (verdict === null) return;
    await transaction.run(sql`
      INSERT INTO event_verdicts VALUES (nextval('verdict_ids'), ${run.profile.name}, ${terms},
        ${event.start}, ${event.end}, ${verdict === 'real'})`);
  });
}

import { DateTime } from 'luxon';
import type { Case } from '../../case/case.ts';
import { displayZone, readSetting, writeSetting } from '../../case/settings.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { hazardOf } from '../../hazards/guess.ts';
import { GENERAL_HAZARD } from '../../hazards/hazards.ts';

const TITLE_SETTING = 'report title';

/** The event's name where the collector gave one, and otherwise its hazard. */
async function subjectOf(reader: Reader): Promise<string | undefined> {
  const named = await reader.all<{ name: string | null }>(sql`
    SELECT DISTINCT try(json_extract_string(event_description, 'name')) AS name FROM sources`);
  if (named.length === 1 && named[0].name) return named[0].name;
  const hazard = await hazardOf(reader);
  return hazard.name === GENERAL_HAZARD ? undefined : hazard.title;
}

/** The analyst's title, or else one made of the event and the month of the middle post. */
export async function reportTitle(reader: Reader): Promise<string> {
  const chosen = await readSetting<string>(reader, TITLE_SETTING);
  if (chosen) return chosen;
  const middle = await reader.value<number | null>(sql`SELECT median(time) FROM posts`);
  const zone = await displayZone(reader);
  const subject = [
    await subjectOf(reader),
    middle !== null && DateTime.fromMillis(middle, { zone, locale: 'en-US' }).toFormat('LLLL yyyy'),
  ].filter(Boolean);
  return subject.length > 0 ? `${subject.join(', ')}: post-event review` : 'Post-event review';
}

/** An empty title brings back the drafted one. */
export function setReportTitle(theCase: Case, title: string): Promise<void> {
  return writeSetting(theCase, TITLE_SETTING, title.trim());
}

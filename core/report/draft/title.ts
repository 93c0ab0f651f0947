import { DateTime } from 'luxon';
import type { Case } from '../../case/case.ts';
import { displayZone, readSetting, writeSetting } from '../../case/settings.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { hazardOf } from '../../hazards/guess.ts';
import { GENERAL_HAZARD } from '../../hazards/hazards.ts';

const TITLE_SETTING = 'report title';

/** The analyst's title, or else one made of the hazard and the month of the middle post. */
export async function reportTitle(reader: Reader): Promise<string> {
  const chosen = await readSetting<string>(reader, TITLE_SETTING);
  if (chosen) return chosen;
  const hazard = await hazardOf(reader);
  const middle = await reader.value<number | null>(sql`SELECT median(time) FROM posts`);
  const zone = await displayZone(reader);
  const subject = [
    hazard.name !== GENERAL_HAZARD && hazard.title,
    middle !== null && DateTime.fromMillis(middle, { zone, locale: 'en-US' }).toFormat('LLLL yyyy'),
  ].filter(Boolean);
  return subject.length > 0 ? `${subject.join(', ')}: post-event review` : 'Post-event review';
}

/** An empty title brings back the drafted one. */
export function setReportTitle(theCase: Case, title: string): Promise<void> {
  return writeSetting(theCase, TITLE_SETTING, title.trim());
}

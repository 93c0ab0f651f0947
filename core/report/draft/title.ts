import { DateTime } from 'luxon';
import { cached, type Lookup, POST_CHANGES } from '../../case/cache.ts';
import type { Case } from '../../case/case.ts';
import { displayZone, readSetting, writeSetting } from '../../case/settings.ts';
import { sql } from '../../case/sql.ts';
import { hazardOf } from '../../hazards/guess.ts';
import { GENERAL_HAZARD } from '../../hazards/hazards.ts';
import { TITLE_SETTING } from './settings.ts';

const middleTime = cached(
  'middle time',
  (theCase) => theCase.value<number | null>(sql`SELECT median(time) FROM posts`),
  { only: POST_CHANGES },
);

/** The event's name where the collector gave one, and otherwise its hazard. */
async function subjectOf(theCase: Case): Promise<string | undefined> {
  const named = await theCase.all<{ name: string | null }>(sql`
    SELECT DISTINCT try(json_extract_string(event_description, 'name')) AS name FROM sources`);
  if (named.length === 1 && named[0].name) return named[0].name;
  const hazard = await hazardOf(theCase);
  return hazard.name === GENERAL_HAZARD ? undefined : hazard.title;
}

/** The analyst's title, or else one made of the event and the month of the middle post. */
export async function reportTitle(theCase: Case, lookup: Lookup = 'read'): Promise<string> {
  const chosen = await readSetting<string>(theCase, TITLE_SETTING);
  if (chosen) return chosen;
  const middle = await middleTime[lookup](theCase);
  const zone = await displayZone(theCase);
  const subject = [
    await subjectOf(theCase),
    middle !== null && DateTime.fromMillis(middle, { zone, locale: 'en-US' }).toFormat('LLLL yyyy'),
  ].filter(Boolean);
  return subject.length > 0 ? `${subject.join(', ')}: post-event review` : 'Post-event review';
}

/** An empty title brings back the drafted one. */
export function setReportTitle(theCase: Case, title: string): Promise<void> {
  return writeSetting(theCase, TITLE_SETTING, title.trim());
}

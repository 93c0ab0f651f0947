import { cached, POST_CHANGES } from '../../case/cache.ts';
import { surroundingSignal } from '../../case/cancelling.ts';
import { readSetting } from '../../case/settings.ts';
import type { Reader } from '../../case/sql.ts';
import { hazardOf } from '../../hazards/guess.ts';
import { quietJob } from '../../jobs/job.ts';
import { runTask } from '../../jobs/pool.ts';
import {
  type Filling,
  type Infobox,
  isAside,
  isReportedOnce,
} from '../../present/facts/infobox.ts';
import { caseAttributes, infoboxAttributes, isNumeric, SCHEMA_SETTING } from '../schema.ts';
import { areaValues } from './areas.ts';
import { claimsOf, statedValues } from './claims.ts';
import type { Said } from './rows.ts';

export const FILLING_SETTING = 'factsFrom';

/** The infobox of a hazard, from the stored facts. An attribute that nobody states has no row. */
export async function infoboxOf(
  reader: Reader,
  hazard: string,
  filling?: Filling,
): Promise<Infobox> {
  const from = filling ?? (await readSetting<Filling>(reader, FILLING_SETTING)) ?? 'both';
  const [values, claims] = [await statedValues(reader, from), await claimsOf(reader, from)];
  const said: Said[] = [];
  for (const attribute of infoboxAttributes(await caseAttributes(reader), hazard)) {
    const isOwn = (item: { attribute: string }): boolean => item.attribute === attribute.name;
    const isAreas = attribute.type === 'places' && from !== 'pages';
    const stated = isAreas ? await areaValues(reader, attribute.name) : values.filter(isOwn);
    if (stated.every(({ series }) => isAside(series))) continue;
    said.push({ attribute, values: stated, claims: claims.filter(isOwn) });
  }
  const all = await runTask('facts', 'weighClaims', said, quietJob(surroundingSignal()));
  // Posts are full of dates and times, so one alone is no sign of the event's.
  const rows = all.filter((row, at) => isNumeric(said[at].attribute) || !isReportedOnce(row));
  return { hazard, from, rows };
}

const SETTINGS = ['hazard', SCHEMA_SETTING, FILLING_SETTING].map((name) => `setting ${name}`);

/** The infobox of the case's own hazard. */
export const caseInfobox = cached(
  'infobox',
  async (theCase) => infoboxOf(theCase, (await hazardOf(theCase)).name),
  { only: [...POST_CHANGES, ...SETTINGS, 'places', 'extract', 'verdict'] },
);

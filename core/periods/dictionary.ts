import { z } from 'zod';
import type { Case } from '../case/case.ts';
import { readSetting, writeSetting } from '../case/settings.ts';
import type { Reader } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import { GENERAL_HAZARD, readHazardPart } from '../hazards/hazards.ts';
import { type Period, PERIODS } from '../present/labels/periods.ts';
import { stemOf } from '../text/stems.ts';
import { tokenSpans } from '../text/tokeniser.ts';

const words = z.array(z.string().trim().toLowerCase().min(1)).max(5000);
export const dictionarySchema = z.object({ pre: words, during: words, post: words });

/** Tweet4act's incident profile: the words that are typical of each period. */
export type Dictionary = Record<Period, string[]>;

const settingFor = (hazard: string): string => `period dictionary: ${hazard}`;

/** The words for any event, with the hazard's own. */
export function shippedDictionary(hazard: string): Dictionary {
  const parts = [...new Set([GENERAL_HAZARD, hazard])].flatMap(
    (name) => readHazardPart<Dictionary>(name, 'periods') ?? [],
  );
  const wordsOf = (period: Period): string[] => parts.flatMap((part) => part[period]);
  return { pre: wordsOf('pre'), during: wordsOf('during'), post: wordsOf('post') };
}

export async function dictionaryOf(reader: Reader, hazard: string): Promise<Dictionary> {
  const edited = await readSetting<Dictionary | null>(reader, settingFor(hazard));
  return edited ?? shippedDictionary(hazard);
}

/** Each stem's period, as its place in `PERIODS`. Words match in any form: "donate", "donations". */
export function periodOfStems(dictionary: Dictionary): Map<string, number> {
  const periodOf = new Map<string, number>();
  PERIODS.forEach((period, k) => {
    for (const entry of dictionary[period]) {
      const spans = tokenSpans(entry);
      if (spans.length !== 1) throw new Refusal(`"${entry}" is not a single word.`);
      const stem = stemOf(spans[0].word);
      const earlier = periodOf.get(stem) ?? k;
      if (earlier !== k) {
        throw new Refusal(
          `"${entry}" is under both ${PERIODS[earlier]} and ${period}, in some form. Keep one.`,
        );
      }
      periodOf.set(stem, k);
    }
  });
  return periodOf;
}

/** Null goes back to the shipped dictionary. */
export async function saveDictionary(
  theCase: Case,
  hazard: string,
  dictionary: Dictionary | null,
): Promise<void> {
  if (dictionary) periodOfStems(dictionary);
  await writeSetting(theCase, settingFor(hazard), dictionary);
}

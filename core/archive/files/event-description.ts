import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Found } from './gather.ts';

const EVENT_DESCRIPTION = /-event_description\.json$/;
const LONGEST_DESCRIPTION = 1_000_000;

/** CrisisLex keeps EVENT-event_description.json beside EVENT-tweets_labeled.csv. */
export async function eventDescriptionOf(file: Found, all: Found[]): Promise<string | undefined> {
  const wanted = basename(file.name).replace(/-[^-]*$/, '-event_description.json');
  if (!EVENT_DESCRIPTION.test(wanted)) return undefined;
  const given = all.find(({ name }) => basename(name) === wanted);
  const path = given?.path ?? join(dirname(file.path), wanted);
  const isUsable = existsSync(path) && (await stat(path)).size < LONGEST_DESCRIPTION;
  return isUsable ? readFile(path, 'utf8') : undefined;
}

export function isEventDescription({ name }: Found): boolean {
  return EVENT_DESCRIPTION.test(name);
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { WrongUsage } from '../errors.ts';
import { resourcePath } from '../installation.ts';

export interface Hazard {
  /** The name of its folder under resources/hazards. */
  name: string;
  title: string;
  /** The replay profile that watches for it. */
  profile: string;
  /** Words that show an archive to be about it. */
  words: string[];
  /** Other names that it may be asked for by. */
  aliases?: string[];
}

/** The hazard of an archive that is about none of the others. */
export const GENERAL_HAZARD = 'general';

/** One feature's data for a hazard: resources/hazards/HAZARD/PART.json, if there is one. */
export function readHazardPart<Part>(hazard: string, part: string): Part | undefined {
  const path = resourcePath('hazards', hazard, `${part}.json`);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Part) : undefined;
}

export function listHazards(): Hazard[] {
  return readdirSync(resourcePath('hazards')).flatMap((name) => {
    const hazard = readHazardPart<Omit<Hazard, 'name'>>(name, 'hazard');
    return hazard ? [{ name, ...hazard }] : [];
  });
}

/** Finds a hazard by its name, an alias or the name of its profile. */
export function hazardNamed(name: string): Hazard {
  const hazards = listHazards();
  const found = hazards.find((hazard) =>
    [hazard.name, hazard.profile, ...(hazard.aliases ?? [])].includes(name.toLowerCase()),
  );
  if (found) return found;
  const known = hazards.map((hazard) => hazard.name).join(', ');
  throw new WrongUsage(`There is no hazard "${name}". Choose from ${known}.`);
}

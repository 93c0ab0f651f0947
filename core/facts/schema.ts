import { z } from 'zod';
import type { Case } from '../case/case.ts';
import { readSetting, writeSetting } from '../case/settings.ts';
import { WrongUsage } from '../errors.ts';
import type { Reader } from '../case/sql.ts';
import { GENERAL_HAZARD, listHazards, readHazardPart } from '../hazards/hazards.ts';

const phrases = z.array(z.string().trim().toLowerCase().min(1)).default([]);

/** One line of an event schema (Panem et al., slide 15). docs/facts.md explains each field. */
export const attributeSchema = z.object({
  name: z.string().regex(/^[a-z][a-z0-9_]*$/, 'use small letters, digits and _'),
  title: z.string().trim().min(1),
  type: z.enum(['integer', 'float', 'date', 'time', 'duration', 'warning', 'bearing', 'places']),
  range: z
    .tuple([z.number(), z.number()])
    .refine(([least, most]) => least <= most, 'the least value is above the greatest')
    .default([0, 1e9]),
  trend: z.enum(['rising', 'changing', 'peak', 'fixed']).default('fixed'),
  /** The attribute that tells the main event from lesser ones, as a magnitude tells aftershocks. */
  follows: z.string().optional(),
  unit: z.string().default(''),
  /** How each unit is written, and how many of `unit` it makes. */
  units: z.record(z.string().trim().toLowerCase().min(1), z.number().positive()).default({}),
  /** What is counted, by the name of a list of nouns or by the nouns themselves. */
  counts: phrases,
  /** `unit`: no figure counts without a unit. `name`: none without a synonym. */
  needs: z.enum(['name', 'unit', 'both']).default('name'),
  synonyms: phrases,
  before: phrases,
  after: phrases,
  /** Words that show a figure to be about something else. */
  unless: phrases,
});
export type Attribute = z.output<typeof attributeSchema>;

interface SchemaFile {
  /** The attributes of the hazard's infobox, in order. They may be defined by any hazard. */
  infobox: string[];
  /** Words for kinds of event that this hazard does not bring with it. */
  otherEvents?: string[];
  attributes?: unknown[];
  nouns?: Record<string, string>;
}

export const SCHEMA_SETTING = 'attributes';

const fileOf = (hazard: string): SchemaFile | undefined => readHazardPart(hazard, 'schema');
const generalFile = (): SchemaFile => fileOf(GENERAL_HAZARD) as SchemaFile;

export function isNumeric({ type }: Attribute): boolean {
  return type === 'integer' || type === 'float';
}

/** The nouns for the things that an attribute counts. */
export function countedNouns({ counts }: Attribute): string[] {
  const { nouns = {} } = generalFile();
  return counts.flatMap((name) => (Object.hasOwn(nouns, name) ? nouns[name].split(' ') : name));
}

export function otherEventWords(hazard: string): string[] {
  return fileOf(hazard)?.otherEvents ?? [];
}

export function shippedAttributes(): Attribute[] {
  const defined = listHazards().flatMap(({ name }) => fileOf(name)?.attributes ?? []);
  return defined.map((attribute) => attributeSchema.parse(attribute));
}

/** The attributes that the analyst changed or added. */
export async function editedAttributes(reader: Reader): Promise<Attribute[]> {
  return (await readSetting<Attribute[]>(reader, SCHEMA_SETTING)) ?? [];
}

/** Every attribute that is read from a case's posts, whatever its hazard. */
export async function caseAttributes(reader: Reader): Promise<Attribute[]> {
  const all = [...shippedAttributes(), ...(await editedAttributes(reader))];
  return [...new Map(all.map((attribute) => [attribute.name, attribute])).values()];
}

/** Those of `attributes` that a hazard's infobox shows: its own, and all that the analyst added. */
export function infoboxAttributes(attributes: Attribute[], hazard: string): Attribute[] {
  const { infobox } = fileOf(hazard) ?? generalFile();
  const shipped = new Set(shippedAttributes().map(({ name }) => name));
  return [
    ...infobox.flatMap((wanted) => attributes.filter(({ name }) => name === wanted)),
    ...attributes.filter(({ name }) => !shipped.has(name)),
  ];
}

export async function attributeNamed(reader: Reader, name: string): Promise<Attribute> {
  const attributes = await caseAttributes(reader);
  const found = attributes.find((attribute) => attribute.name === name.toLowerCase());
  if (found) return found;
  const known = attributes.map((attribute) => attribute.name).join(', ');
  throw new WrongUsage(`There is no attribute "${name}". Choose from ${known}.`);
}

/** Changes or adds attributes for this case alone. */
export async function editAttributes(theCase: Case, changed: Attribute[]): Promise<void> {
  const kept = (await editedAttributes(theCase)).filter(({ name }) =>
    changed.every((other) => other.name !== name),
  );
  await writeSetting(theCase, SCHEMA_SETTING, [...kept, ...changed]);
}

/** Takes back the analyst's changes to one attribute. */
export async function resetAttribute(theCase: Case, name: string): Promise<void> {
  const reset = await attributeNamed(theCase, name);
  const kept = (await editedAttributes(theCase)).filter(
    (attribute) => attribute.name !== reset.name,
  );
  await writeSetting(theCase, SCHEMA_SETTING, kept);
}

import { parse } from 'node:path';
import { z } from 'zod';
import { readJsonFile } from '../archive/json-file.ts';
import { WrongUsage } from '../errors.ts';
import { listHazards, readHazardPart } from '../hazards/hazards.ts';
import { LEVELS } from '../present/replay/levels.ts';

const MOST_KEYWORDS = 200;

const level = z.string().trim().toLowerCase().pipe(z.enum(LEVELS));
const share = z.number().min(0).max(1);
const latitude = z.number().min(-90).max(90);
const longitude = z.number().min(-180).max(180);

const keywordSchema = z.strictObject({
  word: z
    .string()
    .trim()
    .max(100)
    .regex(/[\p{L}\p{N}\p{Extended_Pictographic}]/u, 'a keyword needs a letter or a digit'),
  level: level.default('red'),
  /** It also matches inside hashtags, as "flood" does in #qldfloods. */
  inHashtags: z.boolean().default(false),
});

const regionSchema = z.strictObject({
  /** For posts with coordinates. `west` may be above `east`, across the 180th meridian. */
  box: z
    .strictObject({ south: latitude, west: longitude, north: latitude, east: longitude })
    .refine(({ south, north }) => south <= north, 'south must not be above north')
    .nullable()
    .default(null),
  /** For posts with a place or a profile location. */
  names: z.array(z.string().trim().min(1)).default([]),
  /** Whether to keep the posts that say nothing by which to tell. */
  keepUnlocated: z.boolean().default(true),
});

const rules = {
  /** The level that every term needs. With null, each keyword needs its own. */
  level: level.nullable(),
  minPosts: z.int().min(2),
  /** A running burst repeats its alert every 5 minutes, so a shorter gap would cut it up. */
  eventGapMinutes: z.number().min(10).max(10_080),
  minPositiveShare: share,
  maxRetweetShare: share,
  maxSpreadKm: z.number().positive().nullable(),
};

/** Changes to the notification rules, none of which needs another pass over the archive. */
export const ruleChangesSchema = z
  .strictObject({ ...rules, keywordLevels: z.record(z.string(), level) })
  .partial();

export const profileSchema = z
  .strictObject({
    name: z.string().trim().min(1).max(100).default('custom'),
    /** What raises alerts: the keywords, the posts classified positive, or every word. */
    watch: z.enum(['keywords', 'classified', 'everything']).default('keywords'),
    keywords: z.array(keywordSchema).max(MOST_KEYWORDS).default([]),
    classifier: z.strictObject({ model: z.string(), label: z.string() }).nullable().default(null),
    region: regionSchema.nullable().default(null),
    level: rules.level.default(null),
    minPosts: rules.minPosts.default(3),
    eventGapMinutes: rules.eventGapMinutes.default(30),
    minPositiveShare: rules.minPositiveShare.default(0.5),
    maxRetweetShare: rules.maxRetweetShare.default(1),
    maxSpreadKm: rules.maxSpreadKm.default(null),
  })
  .refine(({ watch, keywords }) => watch !== 'keywords' || keywords.length > 0, 'give a keyword')
  .refine(
    ({ watch, classifier }) => watch !== 'classified' || classifier !== null,
    'watching classified posts needs a classifier',
  );

export type Profile = z.output<typeof profileSchema>;
export type Keyword = z.output<typeof keywordSchema>;
export type Region = z.output<typeof regionSchema>;
export type RuleChanges = z.output<typeof ruleChangesSchema>;

/** Leaves only the level and the least number of posts, as before the paper's classifier. */
export const NO_FILTER = { minPositiveShare: 0, maxRetweetShare: 1, maxSpreadKm: null };

export function withRules(profile: Profile, changes: RuleChanges = {}): Profile {
  const { keywordLevels = {}, ...rest } = changes;
  const levels = new Map(Object.entries(keywordLevels));
  const given = Object.entries(rest).filter(([, value]) => value !== undefined);
  return {
    ...profile,
    ...Object.fromEntries(given),
    keywords: profile.keywords.map((keyword) => ({
      ...keyword,
      level: levels.get(keyword.word) ?? keyword.level,
    })),
  };
}

export function shippedProfiles(): Profile[] {
  return listHazards().flatMap(({ name, profile }) => {
    const data = readHazardPart<object>(name, 'profile');
    return data ? [profileSchema.parse({ ...data, name: profile })] : [];
  });
}

/** A shipped profile, by its own name or that of its hazard. */
export function profileNamed(wanted: string): Profile {
  const profiles = shippedProfiles();
  const hazard = listHazards().find(({ name }) => name === wanted.toLowerCase());
  const found = profiles.find(({ name }) => name === (hazard?.profile ?? wanted.toLowerCase()));
  if (found) return found;
  const known = profiles.map(({ name }) => name).join(', ');
  throw new WrongUsage(`There is no profile "${wanted}". Choose from ${known}, or give a file.`);
}

export function profileInFile(path: string): Profile {
  const profile = readJsonFile(path, profileSchema, 'profile');
  return profile.name === 'custom' ? { ...profile, name: parse(path).name } : profile;
}

import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { firstBytes } from '../files/bytes.ts';
import type { Found } from '../files/gather.ts';
import type { Surroundings } from '../formats/format.ts';
import { indexIncludes } from '../formats/json/v2.ts';
import { addLongText } from '../formats/json/x-archive.ts';
import { textOr } from '../formats/values.ts';
import { openRecords } from '../records/open.ts';

/** What a file that holds no posts adds to those of others. */
export type Role = 'long texts' | 'account' | 'includes';

export interface Companion {
  role: Role;
  name: string;
  path: string;
}

const PEEK_BYTES = 100;
const includesFor = (name: string): string => basename(name).replace(/^data_/, 'users_');

export async function roleOf({
  name,
  path,
}: Pick<Found, 'name' | 'path'>): Promise<Role | undefined> {
  const start = (await firstBytes(path, PEEK_BYTES).catch(() => '')).toString();
  if (start.includes('window.YTD.note_tweet.')) return 'long texts';
  if (start.includes('window.YTD.account.')) return 'account';
  return /^users_.*\.json$/.test(basename(name)) && /^\s*\{/.test(start) ? 'includes' : undefined;
}

/** Adds the companions that lie beside a named file under the names that their exporter gave. */
export async function withCompanions(files: Found[]): Promise<Found[]> {
  const all = [...files];
  for (const { name, path } of files.filter(({ isNamed }) => isNamed)) {
    const isTweets = /^tweets?(-part\d+)?\.js$/.test(name);
    for (const other of isTweets ? ['note-tweet.js', 'account.js'] : [includesFor(name)]) {
      const beside = { name: other, path: join(dirname(path), other) };
      const isNew = all.every(
        (file) => file.name !== other || dirname(file.path) !== dirname(path),
      );
      if (!isNew || !existsSync(beside.path) || !(await roleOf(beside))) continue;
      all.push({ ...beside, bytes: (await stat(beside.path)).size, isNamed: false });
    }
  }
  return all;
}

async function objectsIn(companions: Companion[]): Promise<object[]> {
  const objects: object[] = [];
  for (const { path } of companions) {
    for await (const records of (await openRecords(path, new Set())).read()) {
      for (const { json } of records) if (json) objects.push(json);
    }
  }
  return objects;
}

/** The owner of the X archive that a file belongs to, unless it could be either of two. */
export async function accountFor(
  file: Found,
  companions: Companion[],
): Promise<string | undefined> {
  const accounts = companions.filter(
    ({ role, name }) => role === 'account' && dirname(name) === dirname(file.name),
  );
  const beside = accounts.filter(({ path }) => dirname(path) === dirname(file.path));
  const own = beside.length > 0 ? beside : accounts;
  if (own.length !== 1) return undefined;
  const [first] = (await objectsIn(own)) as { account?: { username?: string } }[];
  return textOr(first?.account?.username);
}

/** What its companions add to the file called `name`, in the format of that name. */
export async function surroundingsOf(
  name: string,
  format: string,
  companions: Companion[],
): Promise<Surroundings> {
  if (format === 'x-archive') {
    const longTexts = new Map<number, string[]>();
    const notes = await objectsIn(companions.filter(({ role }) => role === 'long texts'));
    for (const note of notes) addLongText(longTexts, note);
    return { longTexts };
  }
  const [lists] = await objectsIn(
    companions.filter(
      (other) => other.role === 'includes' && basename(other.name) === includesFor(name),
    ),
  );
  return { includes: lists && indexIncludes(lists) };
}

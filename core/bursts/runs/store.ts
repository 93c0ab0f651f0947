import type { Case } from '../../case/case.ts';
import { findResults, revisionOf, saveResult, type StoredResult } from '../../case/results.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import type { Alert } from '../../present/replay/alert.ts';
import { declaredOutages } from '../../questions/gaps/rulings.ts';
import type { KeptBackground } from '../background/store.ts';
import type { Span } from '../detector/stream.ts';
import { type Profile, type RuleChanges, withRules } from '../profile.ts';

export const REPLAY = 'replay';

/** All that a replay depends on, besides the posts. */
export interface ReplayOptions {
  profile: Profile;
  /** With null, the background trails the archive. */
  background: KeptBackground | null;
  outages: Span[];
}

export interface Replayed {
  alerts: Alert[];
  /** How many posts the pass went through. */
  replayed: number;
}

/** A kept replay, with the rules under which it is being read. */
export interface Run extends ReplayOptions, Replayed {
  id: number;
}

export interface RunHeading extends ReplayOptions {
  id: number;
  created: string;
  /** The posts in play or the declared outages have changed since. */
  stale: boolean;
}

/** Stored runs never change, and a screen asks about the same one many times. */
const lastLoaded = new WeakMap<Reader, StoredResult<ReplayOptions, Replayed>>();

export async function currentOutages(reader: Reader): Promise<Span[]> {
  return (await declaredOutages(reader)).map(({ start, end }) => ({ start, end }));
}

/** The kept replays: those of the posts now in play first, and then the newest first. */
export async function listRuns(reader: Reader): Promise<RunHeading[]> {
  const rows = await reader.all<Omit<StoredResult<string, never>, 'value'>>(
    sql`SELECT id, options, revision, created FROM results WHERE kind = ${REPLAY} ORDER BY id DESC`,
  );
  if (rows.length === 0) return [];
  const present = await revisionOf(reader);
  const outages = JSON.stringify(await currentOutages(reader));
  const runs = rows.map(({ id, options: text, revision, created }) => {
    const options = JSON.parse(text) as ReplayOptions;
    const stale = revision !== present || JSON.stringify(options.outages) !== outages;
    return { id, created, stale, ...options };
  });
  return runs.sort((a, b) => Number(a.stale) - Number(b.stale));
}

async function loadStored(
  reader: Reader,
  id: number,
): Promise<StoredResult<ReplayOptions, Replayed>> {
  let stored = lastLoaded.get(reader);
  if (stored?.id !== id) {
    [stored] = await findResults<ReplayOptions, Replayed>(
      reader,
      sql`kind = ${REPLAY} AND id = ${id}`,
    );
    if (!stored) throw new Refusal(`There is no replay ${id}.`);
    lastLoaded.set(reader, stored);
  }
  return stored;
}

export async function loadRun(reader: Reader, id: number, changes?: RuleChanges): Promise<Run> {
  const { options, value } = await loadStored(reader, id);
  return { id, ...options, ...value, profile: withRules(options.profile, changes) };
}

/** Keeps a run's alerts under other notification rules, as a run of its own. */
export async function keepWithRules(
  theCase: Case,
  id: number,
  changes: RuleChanges,
): Promise<number> {
  const stored = await loadStored(theCase, id);
  const options = { ...stored.options, profile: withRules(stored.options.profile, changes) };
  return theCase.write(REPLAY, { from: id, rules: changes }, async (transaction) => {
    const copy = (transaction.details.run = await saveResult(transaction, { ...stored, options }));
    await transaction.run(sql`
      INSERT INTO replay_posts
      SELECT ${copy}, topic, seq, confidence FROM replay_posts WHERE run = ${id}`);
    return copy;
  });
}

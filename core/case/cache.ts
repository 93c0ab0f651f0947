import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { builtPath, version } from '../installation.ts';
import { unlessCancelled } from './cancelling.ts';
import type { Case } from './case.ts';
import { sql, type Sql } from './sql.ts';

/** The folder of a case that holds what its screens last showed. It can be deleted at any time. */
export const CACHE_FOLDER = 'cache';

/** Logged actions that change nothing which is worked out from a case. */
const LOOKS = [
  ...['search', 'overview', 'survey', 'review', 'report', 'bundle', 'open bundle'],
  ...['export', 'export labels', 'export lexicon', 'export model'],
];

/** The action of a log entry. A change of a setting is `setting NAME`. */
const ACTION = sql`
  if(action = 'setting', 'setting ' || regexp_extract(details, '^\\{"name":"([^"]*)"', 1), action)`;

/** The actions after which a value is worked out again: all but some, or only some. */
export type Dependence = { except: string[] } | { only: string[] };

/** The actions that change which posts are in play. */
export const POST_CHANGES = ['import', 'withdraw', 'exclude', 'undo exclusion'];

/** Something worked out from a case, and kept until an action that could change it. */
export interface Cached<Value, Input = void> {
  /** The value as this process worked it out. */
  read(theCase: Case, input: Input): Promise<Value>;
  /** The same, or as an earlier process left it. `verify` does not cover that: it is for screens. */
  recall(theCase: Case, input: Input): Promise<Value>;
}

export type Lookup = keyof Cached<unknown>;

interface Kept<Value> {
  state: string;
  value: Value;
}

let build: string | undefined;

/** Built files are named after their content, so their names tell one build from another. */
function thisBuild(): string {
  return (build ??= createHash('sha256')
    .update([version, process.versions.tz, ...readdirSync(builtPath()).sort()].join())
    .digest('hex'));
}

function matters(dependence: Dependence): Sql {
  return 'only' in dependence
    ? sql`list_contains(${dependence.only}::VARCHAR[], ${ACTION})`
    : sql`NOT list_contains(${[...LOOKS, ...dependence.except]}, ${ACTION})`;
}

/** Every change is logged, and an entry's hash covers all before it. */
async function stateOf(theCase: Case, dependence: Dependence, input: unknown): Promise<string> {
  const hash = await theCase.value<string>(
    sql`SELECT arg_max(hash, id) FROM log WHERE id = 1 OR ${matters(dependence)}`,
  );
  return JSON.stringify([thisBuild(), hash, input]);
}

function fileOf(theCase: Case, name: string): string {
  return join(theCase.dir, CACHE_FOLDER, `${name}.json`);
}

async function load<Value>(theCase: Case, name: string): Promise<Kept<Value> | undefined> {
  try {
    return JSON.parse(await readFile(fileOf(theCase, name), 'utf8')) as Kept<Value>;
  } catch {
    // It was never written, or a crash cut it short.
    return undefined;
  }
}

async function save(theCase: Case, name: string, kept: Kept<unknown>): Promise<void> {
  const folder = join(theCase.dir, CACHE_FOLDER);
  try {
    if (!existsSync(folder)) await mkdir(folder);
    // The case may be someone else's, so a link in the file's place must not be followed.
    await rm(fileOf(theCase, name), { force: true });
    await writeFile(fileOf(theCase, name), JSON.stringify(kept), { flag: 'wx' });
  } catch {
    // On a full or read-only disk the value is worked out again next time.
  }
}

/**
 * Unless `dependence` says otherwise, any change to the case makes the value be worked out again.
 * Only the value for the last input is kept.
 */
export function cached<Value, Input = void>(
  name: string,
  compute: (theCase: Case, input: Input) => Promise<Value>,
  dependence: Dependence = { except: [] },
): Cached<Value, Input> {
  const computed = new WeakMap<Case, Kept<Value>>();

  const find = async (theCase: Case, input: Input, mayLoad: boolean): Promise<Value> => {
    const state = await stateOf(theCase, dependence, input);
    const known = computed.get(theCase);
    if (known?.state === state) return structuredClone(known.value);
    const left = mayLoad ? await load<Value>(theCase, name) : undefined;
    if (left?.state === state) return left.value;
    // Should the case change meanwhile, this is kept under a state that never comes back.
    const kept = { state, value: await compute(theCase, input) };
    computed.set(theCase, kept);
    await save(theCase, name, kept);
    return structuredClone(kept.value);
  };

  // A job may be in line behind a screen, whose queries its cancelling does not interrupt.
  const findInTurn = (theCase: Case, input: Input, mayLoad: boolean): Promise<Value> =>
    unlessCancelled(theCase.inTurn(`cache ${name}`, () => find(theCase, input, mayLoad)));

  return {
    read: (theCase, input) => findInTurn(theCase, input, false),
    recall: (theCase, input) => findInTurn(theCase, input, true),
  };
}

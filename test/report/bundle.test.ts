import { createWriteStream, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { Case } from '../../core/case/case.ts';
import { sql } from '../../core/case/sql.ts';
import { MANIFEST_FILE, type Manifest } from '../../core/custody/bundle/manifest.ts';
import { isBundle, openBundle } from '../../core/custody/bundle/open.ts';
import { writeBundle } from '../../core/custody/bundle/write.ts';
import { sha256 } from '../../core/custody/digest.ts';
import { quoted, tableNames } from '../../core/custody/schema.ts';
import { verifyPath } from '../../core/custody/verify/verify.ts';
import { quietJob } from '../../core/jobs/job.ts';
import { classifyCase } from '../../core/learning/classify.ts';
import { notePost } from '../../core/report/analyst/notes.ts';
import { addPin } from '../../core/report/analyst/pins.ts';
import { draftSections } from '../../core/report/draft/draft.ts';
import { redactionRules } from '../../core/report/redaction/rules.ts';
import { archiveOf } from '../support/cases.ts';
import { atEnd, scratchFile, scratchFolder } from '../support/scratch.ts';
import { labelledCase, POSTS, tamper, unzipped } from './fixtures.ts';

const job = quietJob();
const bundle = join(scratchFolder(), 'creek.zip');
let original: Case;

beforeAll(async () => {
  original = await labelledCase();
  await classifyCase(original, 'informative', job);
  await notePost(original, { seq: 3, starred: true, note: 'First report of damage' });
  await addPin(original, { selection: { query: 'creek' } });
  await redactionRules(original);
  await writeBundle(original, bundle, job);
});

/** The bundle with other contents, and with a manifest and trailer that agree with them. */
async function repacked(change: (files: Map<string, Buffer>, manifest: Manifest) => void) {
  const files = await unzipped(bundle);
  const manifest = JSON.parse(String(files.get(MANIFEST_FILE)));
  files.delete(MANIFEST_FILE);
  change(files, manifest);
  manifest.files = [...files].map(([path, content]) => ({
    path,
    bytes: content.length,
    sha256: sha256(content),
  }));
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from(JSON.stringify(manifest)), MANIFEST_FILE);
  // The library will not write a name that climbs out of its folder, so that is put in afterwards.
  for (const [name, content] of files) zip.addBuffer(content, name.replaceAll('../', 'up~'));
  zip.end({ comment: '0'.repeat(64), forceZip64Format: false });
  const path = join(scratchFolder(), 'other.afterword');
  await pipeline(zip.outputStream, createWriteStream(path));
  const written = readFileSync(path, 'latin1').replaceAll('up~', '../');
  const body = Buffer.from(written.slice(0, -64), 'latin1');
  writeFileSync(path, Buffer.concat([body, Buffer.from(sha256(body))]));
  return path;
}

test('a bundle reopens with every table, and so every result, equal', async () => {
  const { dir, verification } = await openBundle(
    bundle,
    join(scratchFolder(), 'it’s [new] *'),
    job,
  );
  expect(verification.ok).toBe(true);
  const reopened = await Case.open(dir);
  atEnd(() => reopened.close());
  for (const table of await tableNames(original)) {
    const rows = sql`FROM ${quoted(table)}`;
    const found = await reopened.all(rows);
    if (table === 'log') expect(found.pop()).toMatchObject({ action: 'open bundle' });
    expect(found, table).toEqual(await original.all(rows));
  }
  expect(await draftSections(reopened)).toEqual(await draftSections(original));
  expect(await addPin(reopened, { selection: { query: 'smoke' } })).toBeGreaterThan(1);
});

test('it holds Parquet and sources, and neither the database nor the redaction key', async () => {
  const files = await unzipped(bundle);
  const kinds = new Set([...files.keys()].map((name) => name.replace(/\/[\w-]+/, '/*')));
  expect(kinds).toEqual(
    new Set([MANIFEST_FILE, 'log-heads.txt', 'sources/*.csv', 'tables/*.parquet']),
  );
  const { key } = await redactionRules(original);
  expect([...files.values()].some((content) => content.includes(key))).toBe(false);
  expect([await isBundle(bundle), await isBundle(archiveOf(POSTS))]).toEqual([true, false]);
});

test('one changed byte anywhere in a bundle is caught', async () => {
  const bytes = readFileSync(bundle);
  const isCaught = async (at: number) => {
    const changed = Buffer.from(bytes);
    changed[at] ^= 1;
    const { problems } = await verifyPath(scratchFile('changed.afterword', changed), {}, job);
    expect(problems).toMatchObject([{ part: 'bundle' }]);
    return problems[0].message;
  };
  // The first entry's date, the zip's directory and the trailer are in no file.
  const outsideFiles: [number][] = [[12], [bytes.length - 100], [bytes.length - 1]];
  const anywhere = fc.asyncProperty(
    fc.nat(bytes.length - 1),
    async (at) => void (await isCaught(at)),
  );
  await fc.assert(anywhere, { numRuns: 15, examples: outsideFiles });
  const inPosts = bytes.indexOf('tables/imported_posts.parquet') + 100;
  expect(await isCaught(inPosts)).toContain('tables/imported_posts.parquet has changed');
  expect((await verifyPath(bundle, {}, job)).ok).toBe(true);
});

test.each([
  ['../../outside.txt', 'invalid relative path'],
  ['case.duckdb', 'no part of a case'],
  ['case.duckdb.wal', 'no part of a case'],
  ['redaction.key', 'no part of a case'],
  ['sources/run.sh', 'no part of a case'],
])('a bundle that holds %s is refused, and leaves nothing', async (name, cause) => {
  const path = await repacked((files) => files.set(name, Buffer.from('x')));
  const parent = scratchFolder();
  await expect(openBundle(path, join(parent, 'case'), job)).rejects.toThrow(cause);
  expect(readdirSync(parent)).toEqual([]);
  expect(existsSync(join(dirname(parent), 'outside.txt'))).toBe(false);
});

test.each<[string, Parameters<typeof repacked>[0]]>([
  ['that a case does not have', (_, manifest) => (manifest.tables['x; DROP TABLE log'] = 0)],
  ['lacks the table labels', (_, manifest) => delete manifest.tables.labels],
  ['newer Afterword', (_, manifest) => manifest.format++],
  ['cannot be read', (_, manifest) => (manifest.sequences.pin_ids = 2 ** 50)],
  ['500 times its size', (files) => files.set('sources/0-zeros', Buffer.alloc(2 ** 27 + 1))],
])('a bundle is refused with "%s"', async (cause, change) => {
  const opening = openBundle(await repacked(change), join(scratchFolder(), 'case'), job);
  await expect(opening).rejects.toThrow(cause);
});

test('a folder that is in use is left alone', async () => {
  const folder = dirname(scratchFile('notes.txt', 'mine'));
  await expect(openBundle(bundle, folder, job)).rejects.toThrow('not empty');
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});

test('packing does not hide what was changed before', async () => {
  const theCase = await labelledCase();
  await tamper(theCase, "UPDATE imported_posts SET author = 'user9' WHERE seq = 0");
  const path = join(scratchFolder(), 'changed.afterword');
  const { problems } = await writeBundle(theCase, path, job);
  expect(problems[0].message).toBe('Post 1 (posts.csv, record 1) has changed.');
  expect((await verifyPath(path, {}, job)).problems).toEqual(problems);
});

import { type Command, InvalidArgumentError } from 'commander';
import type { Verification, VerifyOptions } from '../../core/custody/verify/verify.ts';
import { countOf } from '../../core/present/format.ts';
import { describeDetails } from '../../core/present/report/log-entry.ts';
import {
  describeIntact,
  describeReproduction,
  HEAD_HASH,
} from '../../core/present/report/verification.ts';
import { integerFrom } from '../options.ts';
import { type JsonOption, print, warn, withCase, withJob } from '../terminal.ts';

type OutputOption = JsonOption & { output: string };

function headHash(text: string): string {
  if (HEAD_HASH.test(text.trim())) return text.trim().toLowerCase();
  throw new InvalidArgumentError(
    'Give the hash that a report prints, or at least its first 16 digits.',
  );
}

function describeVerification({ ok, problems, checked, head, reproduced }: Verification): string[] {
  const runs = (reproduced ?? [])
    .filter(({ outcome }) => outcome !== 'different')
    .map(describeReproduction);
  if (reproduced?.length === 0)
    runs.push('No analysis has been run, so there is none to reproduce.');
  const verdict =
    ok && checked
      ? [describeIntact(checked), `Log head: ${head}`]
      : ['NOT intact:', ...problems.map(({ message }) => `  ${message}`)];
  return [...runs, ...verdict];
}

async function verify(path: string, options: VerifyOptions & JsonOption): Promise<void> {
  const { verifyPath } = await import('../../core/custody/verify/verify.ts');
  const verification = await withJob((job) => verifyPath(path, options, job));
  print(options, verification, describeVerification);
  if (!verification.ok) process.exitCode = 1;
}

async function bundle(dir: string, options: OutputOption): Promise<void> {
  const { writeBundle } = await import('../../core/custody/bundle/write.ts');
  const written = await withCase(dir, (theCase, job) => writeBundle(theCase, options.output, job));
  for (const { message } of written.problems) warn(`Packed as it is, but not intact: ${message}`);
  print(options, written, ({ file, bytes, sha256 }) => [
    `Wrote ${file} (${countOf(bytes, 'byte')}). It holds the whole case, unredacted.`,
    `SHA-256: ${sha256}`,
  ]);
}

async function unpack(path: string, options: OutputOption): Promise<void> {
  const { openBundle } = await import('../../core/custody/bundle/open.ts');
  const opened = await withJob((job) => openBundle(path, options.output, job));
  print(options, opened, ({ dir, verification }) => [
    `The case is in ${dir}`,
    ...describeVerification(verification),
  ]);
  if (!opened.verification.ok) process.exitCode = 1;
}

async function log(
  dir: string,
  text: string | undefined,
  options: JsonOption & { limit?: number },
): Promise<void> {
  const { readLog } = await import('../../core/custody/action-log.ts');
  const found = await withCase(dir, (theCase) => readLog(theCase, { text, limit: options.limit }));
  print(options, { ...found, entries: found.entries.toReversed() }, ({ entries }) =>
    entries.map(({ id, time, who, action, details }) =>
      [id, time, who, action, describeDetails(details)].join('\t'),
    ),
  );
}

export function addCustodyCommands(program: Command): void {
  program
    .command('verify <case-or-bundle>')
    .description('check sources, posts, labels and log; exits 1 and names what has changed')
    .option('--reproduce', 'also run the recorded analyses again, and compare their results')
    .option('--head <hash>', 'a head hash printed in a report, which must be in the log', headHash)
    .action(verify);
  program
    .command('bundle <case>')
    .description('pack the whole case into one zip, to open on another machine')
    .requiredOption('-o, --output <file>', 'the bundle, such as fire.afterword')
    .action(bundle);
  program
    .command('unpack <bundle>')
    .description('open a bundle as a new case')
    .requiredOption('-o, --output <folder>', 'a new or empty folder for the case')
    .action(unpack);
  program
    .command('log <case> [words]')
    .description('list the action log, or its entries that hold some words')
    .option('--limit <n>', 'only the latest n', integerFrom(1))
    .action(log);
}

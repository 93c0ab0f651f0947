import type { Command } from 'commander';
import type { Provenance } from '../../core/archive/options.ts';
import type { TablePreview } from '../../core/archive/reading/preview.ts';
import type { Source } from '../../core/archive/sources.ts';
import { describeTally } from '../../core/present/archive/tally.ts';
import { countOf, isoTime } from '../../core/present/format.ts';
import { oneLine } from '../documents.ts';
import { integerFrom } from '../options.ts';
import { type JsonOption, print, withCase, withJob } from '../terminal.ts';
import { withCaseToFill } from './new-case.ts';
import {
  addProvenanceOptions,
  addReadOptions,
  type ReadFlags,
  readOptionsOf,
} from './read-options.ts';
import { describeImport, warnOfImport } from './summary.ts';

type SourcesModule = typeof import('../../core/archive/sources.ts');
const sources = (): Promise<SourcesModule> => import('../../core/archive/sources.ts');

function describeSourceLines(source: Source): string[] {
  const details = {
    format: source.formatTitle,
    'SHA-256': source.sha256,
    'out of': source.container && `${source.container} (SHA-256 ${source.containerSha256})`,
    imported: source.imported,
    withdrawn: source.withdrawn,
    collector: source.collector,
    method: source.method,
    query: source.query,
  };
  const lines = Object.entries(details).flatMap(([name, value]) =>
    value ? `${name}: ${value}` : [],
  );
  const body = [describeTally(source), ...lines, ...source.notes];
  return [`${source.id}. ${source.name}`, ...body.map((line) => `   ${line}`)];
}

function describePreview({
  names,
  formatTitle,
  map,
  posts,
  notes,
  problem,
}: TablePreview): string[] {
  const mapped = Object.entries(map).filter(([, column]) => column);
  const rows = posts.map(({ id, time, author, text }) =>
    [id, time === undefined ? 'undated' : isoTime(time), author, oneLine(text)]
      .filter(Boolean)
      .join('  '),
  );
  const body = [
    `--map ${mapped.map((pair) => pair.join('=')).join(',')}`,
    ...rows,
    ...notes,
    problem ?? [],
  ];
  return [`${names.join(', ')} (${formatTitle})`, ...body.flat().map((line) => `   ${line}`)];
}

function addImportCommands(program: Command): void {
  addReadOptions(program.command('import <case> <files...>'))
    .description('import archives, folders or zips, creating the case if need be')
    .action(async (dir: string, files: string[], flags: ReadFlags & JsonOption) => {
      const { importArchives } = await import('../../core/archive/import.ts');
      const summary = await withCaseToFill(dir, (theCase, job) =>
        importArchives(theCase, files, readOptionsOf(flags), job),
      );
      warnOfImport(summary);
      print(flags, summary, describeImport);
    });

  addReadOptions(program.command('preview <files...>'))
    .description('show how the columns of tables would be read, and import nothing')
    .action(async (paths: string[], flags: ReadFlags & JsonOption) => {
      const { previewArchives } = await import('../../core/archive/preview.ts');
      const request = { paths, options: readOptionsOf(flags), sources: [] };
      const tables = await withJob((job) => previewArchives(request, job));
      print(flags, { tables }, () =>
        tables.length > 0
          ? tables.flatMap(describePreview)
          : 'None of these files has columns to choose.',
      );
    });
}

function addRecordCommands(program: Command): void {
  program
    .command('sources <case>')
    .description('list the imported files, with their digests and an account of every record')
    .action(async (dir: string, flags: JsonOption) => {
      const { listSources } = await sources();
      const all = await withCase(dir, (theCase) => listSources(theCase, { withdrawn: true }));
      print(flags, { sources: all }, () =>
        all.length > 0 ? all.flatMap(describeSourceLines) : 'This case has no sources yet.',
      );
    });

  program
    .command('skipped <case> <source>')
    .description("list a source's skipped records, with the place and reason of each")
    .option('--reason <reason>', 'only those skipped for this reason')
    .action(async (dir: string, wanted: string, flags: { reason?: string } & JsonOption) => {
      const { skippedRecords, sourceNamed } = await sources();
      const skipped = await withCase(dir, async (theCase) =>
        skippedRecords(theCase, (await sourceNamed(theCase, wanted)).id, flags),
      );
      const lines = skipped.map(
        ({ position, line, reason }) => `record ${position}, line ${line}: ${reason}`,
      );
      print(flags, { skipped }, () => (lines.length > 0 ? lines : 'No record was skipped.'));
    });

  program
    .command('record <case> <source>')
    .argument('<number>', "the record's number in its source, from 1", integerFrom(1))
    .description('print one record as its source has it')
    .action(async (dir: string, wanted: string, position: number, flags: JsonOption) => {
      const { sourceNamed } = await sources();
      const { recordAt } = await import('../../core/archive/original.ts');
      const record = await withCase(dir, async (theCase, job) =>
        recordAt(theCase, { source: (await sourceNamed(theCase, wanted)).id, position }, job),
      );
      print(flags, record, ({ written }) => written);
    });
}

function addChangeCommands(program: Command): void {
  addProvenanceOptions(program.command('describe <case> <source>'))
    .description('record who collected a source, how, and with what query')
    .action(async (dir: string, wanted: string, flags: Provenance & JsonOption) => {
      const { describeSource, sourceNamed } = await sources();
      const source = await withCase(dir, async (theCase) => {
        const { id } = await sourceNamed(theCase, wanted);
        await describeSource(theCase, id, flags);
        return sourceNamed(theCase, id);
      });
      print(flags, source, describeSourceLines);
    });

  program
    .command('withdraw <case> <source>')
    .description('take a wrongly imported source, given by number or name, out of the case')
    .option('--reason <text>', 'why, for the action log', '')
    .action(async (dir: string, wanted: string, flags: { reason: string } & JsonOption) => {
      const { withdrawSource } = await import('../../core/archive/withdraw.ts');
      const outcome = await withCase(dir, (theCase, job) =>
        withdrawSource(theCase, wanted, flags.reason, job),
      );
      print(
        flags,
        outcome,
        ({ name, removed, staying }) =>
          `Withdrew ${name}: ${countOf(removed, 'post')} removed, and ${countOf(staying, 'post')} kept from other sources.`,
      );
    });
}

export function addSourceCommands(program: Command): void {
  addImportCommands(program);
  addRecordCommands(program);
  addChangeCommands(program);
}

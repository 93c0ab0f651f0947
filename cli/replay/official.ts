import type { Command } from 'commander';
import type { NewOfficialEntry } from '../../core/bursts/official/entries.ts';
import type { Case } from '../../core/case/case.ts';
import { isoTime } from '../../core/present/format.ts';
import { OFFICIAL_KINDS, type OfficialKind } from '../../core/present/replay/official.ts';
import { isoOrNull } from '../documents.ts';
import { choiceArgument, integerFrom } from '../options.ts';
import { aligned, type JsonOption, print, withCase } from '../terminal.ts';
import { runCommand, type RunOptions, withRun, zoneOf } from './kept-run.ts';

interface ZoneOption extends JsonOption {
  timezone?: string;
}

const ZONE_OPTION = [
  '--timezone <zone>',
  "for times that name no zone (default: the case's)",
] as const;

async function printTimeline(theCase: Case, options: JsonOption): Promise<void> {
  const { listOfficialEntries } = await import('../../core/bursts/official/entries.ts');
  const entries = (await listOfficialEntries(theCase)).map(
    ({ id, time, kind, label, noLaterThan }) => ({
      id: String(id),
      time: isoTime(time),
      kind,
      label,
      noLaterThan,
    }),
  );
  const rows = entries.map((entry) => [
    entry.id,
    (entry.noLaterThan ? 'no later than ' : '') + entry.time,
    entry.kind,
    entry.label,
  ]);
  print(options, { entries }, () =>
    rows.length > 0 ? aligned(rows) : 'The official timeline is empty.',
  );
}

function addEntries(
  dir: string,
  options: ZoneOption,
  read: (zone: string) => Promise<NewOfficialEntry[]> | NewOfficialEntry[],
): Promise<void> {
  return withCase(dir, async (theCase) => {
    const { addOfficialEntries } = await import('../../core/bursts/official/entries.ts');
    const zone = options.timezone ?? (await zoneOf(theCase));
    await addOfficialEntries(theCase, await read(zone));
    await printTimeline(theCase, options);
  });
}

function addLeadTimes(official: Command): void {
  runCommand(official, 'leads <case>', 'first post and first alert against the official timeline')
    .option(
      '--event <n>',
      'which event (default: the one that opens the main emergency)',
      integerFrom(1),
    )
    .action(async (dir: string, options: RunOptions & { event?: number }) => {
      const { leadTimesOf } = await import('../../core/bursts/review/lead-times.ts');
      const { alertRange, milestonesOf } = await import('../../core/present/replay/milestones.ts');
      await withRun(dir, options, async (theCase, run) => {
        const times = await leadTimesOf(theCase, run, options.event);
        if (!times)
          return print(
            options,
            { event: null, milestones: [] },
            () => 'This replay raised no alert.',
          );
        const zone = await zoneOf(theCase);
        const milestones = milestonesOf(times, zone);
        const { earliest, latest } = times.firstAlert;
        const result = {
          event: String(times.event.id),
          milestones: milestones.map(({ name, time, lead }) => ({
            name,
            time: isoTime(time),
            lead,
          })),
          range: { looser: isoTime(earliest), stricter: isoOrNull(latest) },
        };
        const rows = milestones.map(({ name, when, lead }) => [name, when, lead]);
        print(options, result, () => [...aligned(rows), alertRange(times, zone)]);
      });
    });
}

export function addOfficialCommands(program: Command): void {
  const official = program
    .command('official')
    .description('the official timeline, and lead times against it');
  official
    .command('list <case>')
    .description('list its entries')
    .action((dir: string, options: JsonOption) =>
      withCase(dir, (theCase) => printTimeline(theCase, options)),
    );
  official
    .command('add <case>')
    .description('add an entry')
    .addArgument(choiceArgument('<kind>', 'what it was', OFFICIAL_KINDS))
    .argument('<time>', 'such as "2024-01-31 14:05", or "no later than 2024-01-31 14:05"')
    .argument('[label]', 'what was issued or happened', '')
    .option(...ZONE_OPTION)
    .action(
      async (dir: string, kind: OfficialKind, time: string, label: string, options: ZoneOption) => {
        const { officialTime } = await import('../../core/bursts/official/read.ts');
        await addEntries(dir, options, (zone) => [{ kind, label, ...officialTime(time, zone) }]);
      },
    );
  official
    .command('import <case> <file>')
    .description('add the entries of a table with the columns time, kind and label')
    .option(...ZONE_OPTION)
    .action(async (dir: string, file: string, options: ZoneOption) => {
      const { readOfficialEntries } = await import('../../core/bursts/official/read.ts');
      await addEntries(dir, options, (zone) => readOfficialEntries(file, zone));
    });
  official
    .command('remove <case>')
    .description('remove an entry')
    .argument('<id>', 'its number in the list', integerFrom(1))
    .action(async (dir: string, id: number, options: JsonOption) => {
      const { removeOfficialEntry } = await import('../../core/bursts/official/entries.ts');
      await withCase(dir, async (theCase) => {
        await removeOfficialEntry(theCase, id);
        await printTimeline(theCase, options);
      });
    });
  addLeadTimes(official);
}

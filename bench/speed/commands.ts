import { join } from 'node:path';
import { formatNumber } from '../../core/present/format.ts';
import { withScratch } from '../eval/suite.ts';
import { csvArchive } from './inputs.ts';
import { afterword, printHeading, printRow } from './measure.ts';
import type { BenchSettings } from './settings.ts';

const COMMANDS = [
  '--version',
  'import CASE ARCHIVE',
  'search CASE flood --count',
  'search CASE flood --format csv -o OUT.csv',
  'replay CASE --profile any',
  'replay CASE --profile fire',
  'classify CASE --model informative',
  'classify CASE --model type',
  'classify CASE --model period',
  'overview CASE',
  'clusters CASE',
  'tasks add CASE needs --label need=water other',
  'labels next CASE needs',
  'rank CASE needs',
  'extract CASE',
  'exclude CASE giveaway',
  'report CASE -o OUT.html',
  'verify CASE',
  'bundle CASE -o OUT.afterword',
  'review ARCHIVE -o OUT',
];

/** Each command once, in the order of a review. The case is kept if the settings name one. */
export async function benchCommands(settings: BenchSettings): Promise<void> {
  const archive = await csvArchive(settings);
  printHeading(
    `Commands at ${formatNumber(settings.posts)} posts`,
    'Command',
    'Seconds',
    'Peak MB',
  );
  await withScratch((dir) => {
    const given: Partial<Record<string, string>> = { ARCHIVE: archive, CASE: settings.case };
    const fill = (word: string): string =>
      given[word] ?? (/^(CASE|OUT)/.test(word) ? join(dir, word) : word);
    const { only } = settings;
    const isWanted = (command: string): boolean =>
      !only || ['import', ...only].includes(command.split(' ')[0]);
    for (const command of COMMANDS.filter(isWanted)) {
      const { seconds, megabytes } = afterword(...command.split(' ').map(fill));
      printRow(`\`${command}\``, seconds, megabytes);
    }
  });
}

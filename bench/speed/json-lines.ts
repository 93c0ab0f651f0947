import { formatNumber } from '../../core/present/format.ts';
import { withScratch } from '../eval/suite.ts';
import { jsonLinesArchive } from './inputs.ts';
import { afterword, type Cost, measure, printHeading, printRow, typical } from './measure.ts';
import type { BenchSettings } from './settings.ts';

const BARE_PASS = `
  const input = require('node:fs').createReadStream(process.argv[1]);
  require('node:readline').createInterface({ input }).on('line', (line) => JSON.parse(line));`;

/** The import of v1.1 JSON lines, beside one thread that only parses them. */
export async function benchJsonLines(settings: BenchSettings): Promise<void> {
  const archive = await jsonLinesArchive(settings);
  const parsing: Cost[] = [];
  const importing: Cost[] = [];
  for (let round = 0; round < settings.rounds; round++) {
    parsing.push(measure([process.execPath, '-e', BARE_PASS, archive]));
    importing.push(await withScratch((dir) => afterword('import', dir, archive)));
  }
  const [bare, ours] = [typical(parsing), typical(importing)];
  printHeading(`${formatNumber(settings.posts)} JSON lines`, 'Work', 'Seconds', 'Peak MB', 'Ratio');
  printRow('A bare `JSON.parse` pass', bare.seconds, bare.megabytes, '');
  printRow('`import`', ours.seconds, ours.megabytes, ours.seconds / bare.seconds);
}

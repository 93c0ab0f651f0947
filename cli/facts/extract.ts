import type { Command } from 'commander';
import {
  type Filling,
  FILLINGS,
  formatCommonest,
  formatLead,
  type Infobox,
} from '../../core/present/facts/infobox.ts';
import { countOf } from '../../core/present/format.ts';
import { choice } from '../options.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';

function describe({ hazard, rows }: Infobox): string[] {
  const width = Math.max(...rows.map(({ title }) => title.length));
  const lines = rows.flatMap((row) => {
    const { lead } = row;
    const commonest = formatCommonest(row);
    if (!lead) return [];
    const notes = [
      lead.verdict,
      row.type !== 'places' && countOf(lead.authors, 'independent report'),
      commonest && `repeated most: ${commonest}`,
    ].filter(Boolean);
    return `${row.title.padEnd(width)}  ${formatLead(row)}${notes.length > 0 ? `  (${notes.join('; ')})` : ''}`;
  });
  return [`Hazard: ${hazard}`, ...(lines.length > 0 ? lines : ['No post gives a figure for it.'])];
}

export function addExtractCommand(program: Command): void {
  program
    .command('extract <case>')
    .description('find the facts and places in the posts, and print the event’s infobox')
    .option('--hazard <name>', 'whose attributes to show (default: the case’s, or a guess)')
    .addOption(choice('--from <texts>', 'what to fill the infobox from', FILLINGS))
    .action(async (dir: string, options: JsonOption & { hazard?: string; from?: Filling }) => {
      const { hazardNamed } = await import('../../core/hazards/hazards.ts');
      const { hazardOf } = await import('../../core/hazards/guess.ts');
      const { ensureExtracted } = await import('../../core/facts/extract.ts');
      const { infoboxOf } = await import('../../core/facts/infobox/infobox.ts');
      const { infoboxDocument } = await import('../../core/facts/infobox/document.ts');
      const chosen = options.hazard === undefined ? undefined : hazardNamed(options.hazard);
      const infobox = await withCase(dir, async (theCase, job) => {
        const hazard = chosen ?? (await hazardOf(theCase));
        await ensureExtracted(theCase, job, hazard);
        return infoboxOf(theCase, hazard.name, options.from);
      });
      print(options, infoboxDocument(infobox), () => describe(infobox));
    });
}

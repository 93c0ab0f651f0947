import type { Command } from 'commander';
import { formatNumber } from '../../core/present/format.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';

export function addModelCommands(program: Command): Command {
  return program
    .command('classify')
    .description('Give every post a label and its probabilities.')
    .argument('<case>')
    .requiredOption('--model <name-or-file>', 'informative, type, source, fire, literal or period')
    .action(async (dir: string, options: JsonOption & { model: string }) => {
      const { classifyCase } = await import('../../core/learning/classify.ts');
      const result = await withCase(dir, (theCase, job) =>
        classifyCase(theCase, options.model, job),
      );
      print(options, result, ({ counts }) =>
        Object.entries(counts).map(([label, count]) => `${label}: ${formatNumber(count)}`),
      );
    });
}

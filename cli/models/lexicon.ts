import type { Command } from 'commander';
import { WrongUsage } from '../../core/errors.ts';
import type { Lexicon } from '../../core/learning/lexicon.ts';
import { countOf, formatNumber } from '../../core/present/format.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';
import { tableLines } from './describe.ts';

const SHOWN_AT_EACH_END = 15;

interface Options extends JsonOption {
  part: string;
  task?: string;
  informative?: string;
  output?: string;
}

function describeLexicon({ entries, parts }: Lexicon): string[] {
  const ends = entries.filter(
    (_, at) => at < SHOWN_AT_EACH_END || at >= entries.length - SHOWN_AT_EACH_END,
  );
  return [
    `${countOf(entries.length, 'term')}. Lexicons: ${parts.join(', ')}.`,
    ...tableLines({
      title: 'The most and the least informative',
      columns: ['Term', 'Score', 'Informative posts', 'Other posts'],
      rows: ends.map(({ term, score, informative, other }) => [
        term,
        score.toFixed(2),
        formatNumber(informative),
        formatNumber(other),
      ]),
    }),
  ];
}

export function addLexiconCommand(program: Command): void {
  program
    .command('lexicon')
    .description('show, extend or export the disaster lexicon')
    .argument('<case>')
    .option('--part <name>', 'a hazard, "case" for your own terms, or "all" merged', 'all')
    .option('--task <name>', 'extend it from this task’s labels')
    .option('--informative <label>', 'that task’s label for informative posts')
    .option('-o, --output <file>', 'save it as CSV')
    .action(async (dir: string, options: Options) => {
      const { part, task, informative, output } = options;
      if (!task !== !informative) throw new WrongUsage('Give --task and --informative together.');
      const { exportLexicon, extendLexicon, readLexicon } =
        await import('../../core/learning/lexicon.ts');
      const lexicon = await withCase(dir, async (theCase, job) => {
        if (task && informative) await extendLexicon(theCase, { task, informative }, job);
        if (output) await exportLexicon(theCase, part, output);
        return readLexicon(theCase, part);
      });
      print(options, lexicon, describeLexicon);
    });
}

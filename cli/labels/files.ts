import type { Command } from 'commander';
import type { LabelImportOptions } from '../../core/labels/files/import.ts';
import { countOf } from '../../core/present/format.ts';
import { describeImport } from '../../core/present/labels/decisions.ts';
import { REDACTION_WARNING } from '../../core/present/report/redaction.ts';
import { type JsonOption, print, warn, withCase } from '../terminal.ts';

type ExportOptions = JsonOption & { output: string; task?: string; redact?: boolean };

export function addFileCommands(labels: Command): void {
  labels
    .command('import <case> <file>')
    .description('read labels from a table with the columns id (or text) and label')
    .option('--task <name>', 'by default the column "task", or the file’s name')
    .option('--column <name>', 'the column that holds the labels')
    .action(async (dir: string, file: string, options: JsonOption & LabelImportOptions) => {
      const { importLabels } = await import('../../core/labels/files/import.ts');
      print(
        options,
        await withCase(dir, (theCase) => importLabels(theCase, file, options)),
        describeImport,
      );
    });
  labels
    .command('export <case>')
    .description('write the labels as CSV, with who gave each, when and how')
    .requiredOption('-o, --output <file>', 'the file to write')
    .option('--task <name>', 'only this task')
    .option('--redact', 'replace accounts, ids, links and contact details')
    .action(async (dir: string, options: ExportOptions) => {
      const { exportLabels } = await import('../../core/labels/files/export.ts');
      const file = options.output;
      const count = await withCase(dir, (theCase) => exportLabels(theCase, file, options));
      if (options.redact) warn(REDACTION_WARNING);
      print(options, { file, labels: count }, () => `Wrote ${countOf(count, 'label')} to ${file}.`);
    });
}

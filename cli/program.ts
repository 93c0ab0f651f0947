import { Command } from 'commander';
import { version } from '../core/installation.ts';
import { addFactCommands } from './facts/commands.ts';
import { addLabelCommands } from './labels/commands.ts';
import { addModelCommands } from './models/commands.ts';
import { addQuestionCommands } from './questions/commands.ts';
import { addReplayCommands } from './replay/commands.ts';
import { addReportCommands } from './report/commands.ts';
import { addReviewCommands } from './review/commands.ts';
import { addSearchCommands } from './search/commands.ts';
import { addServeCommand } from './serve/command.ts';
import { addSourceCommands } from './sources/commands.ts';
import { addWarmUp } from './warm-up.ts';

function addJsonOption(command: Command): void {
  if (command.commands.length > 0) command.commands.forEach(addJsonOption);
  else command.option('--json', 'print the result as one JSON document');
}

export function createProgram(): Command {
  const program = new Command('afterword')
    .description('Offline forensic analysis of tweet archives.')
    .version(version)
    .exitOverride();
  for (const addCommands of [
    addReviewCommands,
    addSourceCommands,
    addSearchCommands,
    addReplayCommands,
    addModelCommands,
    addLabelCommands,
    addFactCommands,
    addQuestionCommands,
    addReportCommands,
    addServeCommand,
  ]) {
    addCommands(program);
  }
  addJsonOption(program);
  addWarmUp(program);
  return program;
}

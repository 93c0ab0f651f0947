#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { describeError, WrongUsage } from '../core/errors.ts';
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
import { warn } from './terminal.ts';

function addJsonOption(command: Command): void {
  if (command.commands.length > 0) command.commands.forEach(addJsonOption);
  else command.option('--json', 'print the result as one JSON document');
}

function createProgram(): Command {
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
  return program;
}

function exitStatus(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  warn(`afterword: ${describeError(error)}`);
  if (process.env.AFTERWORD_DEBUG) console.error(error);
  return error instanceof WrongUsage ? 2 : 1;
}

// Libraries' deprecation notices are nothing that an analyst can act on.
process.noDeprecation = !process.env.AFTERWORD_DEBUG;

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? 0 : exitStatus(error));
});

createProgram()
  .parseAsync()
  .catch((error) => (process.exitCode = exitStatus(error)));

#!/usr/bin/env node
import { CommanderError } from 'commander';
import { describeError, WrongUsage } from '../core/errors.ts';
import { createProgram } from './program.ts';
import { warn } from './terminal.ts';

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

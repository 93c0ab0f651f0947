import type { Command } from 'commander';

export function addModelCommands(program: Command): Command {
  return program;
}

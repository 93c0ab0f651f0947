import type { Command } from 'commander';

export function addLabelCommands(program: Command): Command {
  return program;
}

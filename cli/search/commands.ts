import type { Command } from 'commander';

export function addSearchCommands(program: Command): Command {
  return program;
}

import type { Command } from 'commander';

export function addFactCommands(program: Command): Command {
  return program;
}

import type { Command } from 'commander';

export function addReplayCommands(program: Command): Command {
  return program;
}

import type { Command } from 'commander';

export function addReportCommands(program: Command): Command {
  return program;
}

import type { Command } from 'commander';

export function addQuestionCommands(program: Command): Command {
  return program;
}

import type { Command } from 'commander';
import { addReplayCommand } from './replay.ts';

export function addReplayCommands(program: Command): void {
  addReplayCommand(program);
}

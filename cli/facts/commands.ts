import type { Command } from 'commander';
import { addExtractCommand } from './extract.ts';
import { addFactsCommands } from './facts.ts';
import { addPlaceCommands } from './places.ts';

export function addFactCommands(program: Command): void {
  addExtractCommand(program);
  addFactsCommands(program);
  addPlaceCommands(program);
}

import type { Command } from 'commander';
import { addClusterCommands } from './clusters.ts';
import { addDecisionCommands } from './decisions.ts';
import { addFileCommands } from './files.ts';
import { addPeriodCommand } from './periods.ts';
import { addQueueCommands, addRankCommand } from './queue.ts';
import { addTaskCommands } from './tasks.ts';

export function addLabelCommands(program: Command): void {
  addClusterCommands(program);
  addTaskCommands(program.command('tasks').description('define what to label'));
  const labels = program.command('labels').description('label posts and threads');
  addQueueCommands(labels);
  addDecisionCommands(labels);
  addFileCommands(labels);
  addRankCommand(program);
  addPeriodCommand(program);
}

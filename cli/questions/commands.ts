import type { Command } from 'commander';
import { addAccountCommands } from './accounts.ts';
import { addCheckCommand } from './check.ts';
import { addClaimCommands } from './claims.ts';
import { addExcludeCommand } from './exclude.ts';
import { addGapCommands } from './gaps.ts';
import { addOverviewCommand } from './overview.ts';
import { addTopicCommands } from './topics.ts';

export function addQuestionCommands(program: Command): void {
  addOverviewCommand(program);
  addGapCommands(program);
  addExcludeCommand(program);
  addTopicCommands(program);
  addClaimCommands(program);
  addAccountCommands(program);
  addCheckCommand(program);
}

import type { Command } from 'commander';
import { addEventCommands } from './events.ts';
import { addOfficialCommands } from './official.ts';
import { addPolicyCommands } from './policy.ts';
import { addReplayCommand } from './replay.ts';
import { addSetupCommands } from './setup.ts';

export function addReplayCommands(program: Command): void {
  addReplayCommand(program);
  const alerts = program.command('alerts').description("review a replay's alerts and their rules");
  addEventCommands(alerts);
  addPolicyCommands(alerts);
  addSetupCommands(alerts);
  addOfficialCommands(program);
}

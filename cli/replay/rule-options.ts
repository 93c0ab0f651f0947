import type { Command } from 'commander';
import type { RuleChanges } from '../../core/bursts/profile.ts';
import { type Level, LEVELS } from '../../core/present/replay/levels.ts';
import { choice, integerFrom, numberFrom } from '../options.ts';

export interface RuleOptions {
  filter: boolean;
  level?: Level;
  minPosts?: number;
  gap?: number;
  minPositive?: number;
}

export function addRuleOptions(command: Command): Command {
  return command
    .option('--no-filter', 'notify on level and posts alone, with no classifier or other filter')
    .addOption(choice('--level <colour>', 'the level that every term needs', LEVELS))
    .option('--min-posts <n>', 'the distinct voices that an alert needs', integerFrom(2))
    .option(
      '--gap <minutes>',
      'the longest gap between alerts of one event',
      numberFrom(10, 10_080),
    )
    .option('--min-positive <share>', 'the share classified positive, 0 to 1', numberFrom(0, 1));
}

export async function ruleChanges(options: RuleOptions): Promise<RuleChanges> {
  const { NO_FILTER } = await import('../../core/bursts/profile.ts');
  const { level, minPosts, gap: eventGapMinutes, minPositive: minPositiveShare } = options;
  return { level, minPosts, eventGapMinutes, minPositiveShare, ...(!options.filter && NO_FILTER) };
}

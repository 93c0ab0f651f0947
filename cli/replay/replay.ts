import { type Command, Option } from 'commander';
import type { Profile, RuleChanges } from '../../core/bursts/profile.ts';
import type { Case } from '../../core/case/case.ts';
import { WrongUsage } from '../../core/errors.ts';
import { type JsonOption, print, warn, withCase } from '../terminal.ts';
import { addRuleOptions, ruleChanges, type RuleOptions } from './rule-options.ts';

interface Options extends JsonOption, RuleOptions {
  profile?: string;
  classified?: boolean;
  background?: string;
}

async function chooseProfile(
  theCase: Case,
  options: Options,
  rules: RuleChanges,
): Promise<Profile> {
  const { profileInFile, profileNamed, withRules } = await import('../../core/bursts/profile.ts');
  const { hazardOf } = await import('../../core/hazards/guess.ts');
  const wanted = options.profile ?? (await hazardOf(theCase)).profile;
  const profile = withRules(
    /[./\\]/.test(wanted) ? profileInFile(wanted) : profileNamed(wanted),
    rules,
  );
  if (!options.classified) return profile;
  if (!profile.classifier) {
    throw new WrongUsage(
      `The profile ${profile.name} has no classifier, which --classified needs.`,
    );
  }
  return { ...profile, watch: 'classified' };
}

export function addReplayCommand(program: Command): void {
  const command = program
    .command('replay <case>')
    .description('replay the archive as an alert system would have met it')
    .option(
      '--profile <name-or-file>',
      'fire, earthquake, flood, storm, landslide, explosion, any, or a JSON file (default: by the hazard)',
    )
    .addOption(new Option('--classified', 'alert on posts classified positive, with no keywords'))
    .option('--background <file>', 'a background saved from another case');
  addRuleOptions(command).action(async (dir: string, options: Options) => {
    const { keepBackground } = await import('../../core/bursts/background/store.ts');
    const { replayCase } = await import('../../core/bursts/runs/replay.ts');
    const { describeRun, runDocument } = await import('./run-document.ts');
    const document = await withCase(dir, async (theCase, job) => {
      const profile = await chooseProfile(theCase, options, await ruleChanges(options));
      const background = options.background
        ? await keepBackground(theCase, options.background)
        : null;
      return runDocument(theCase, await replayCase(theCase, { profile, background }, job));
    });
    if (document.posts === 0) warn('No post in play has a time of day, so nothing was replayed.');
    print(options, document, describeRun);
  });
}

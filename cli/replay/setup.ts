import type { Command } from 'commander';
import { countOf } from '../../core/present/format.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';

export function addSetupCommands(alerts: Command): void {
  alerts
    .command('profile [name]')
    .description('list the shipped profiles, or print one as JSON to edit and pass to --profile')
    .action(async (name: string | undefined, options: JsonOption) => {
      const { profileNamed, shippedProfiles } = await import('../../core/bursts/profile.ts');
      const { watchedBy } = await import('../../core/present/replay/comparison.ts');
      const { describeRules } = await import('../../core/present/replay/policy.ts');
      if (name) return print({ json: true }, profileNamed(name), () => []);
      print(options, { profiles: shippedProfiles() }, ({ profiles }) =>
        profiles.map(
          (profile) => `${profile.name}: ${watchedBy(profile)}. ${describeRules(profile)}.`,
        ),
      );
    });

  alerts
    .command('background <case>')
    .description("save a case's word frequencies, for replay --background on another")
    .requiredOption('-o, --output <file>', 'where to save them')
    .action(async (dir: string, options: JsonOption & { output: string }) => {
      const { saveBackground } = await import('../../core/bursts/background/store.ts');
      const counts = await withCase(dir, (theCase, job) =>
        saveBackground(theCase, options.output, job),
      );
      print(
        options,
        counts,
        ({ posts, terms }) =>
          `Saved ${countOf(terms, 'term')} from ${countOf(posts, 'post')} in ${options.output}.`,
      );
    });
}

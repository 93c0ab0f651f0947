import type { Command } from 'commander';
import { type JsonOption, print, withCase } from '../terminal.ts';

export function addSourceCommands(program: Command): void {
  program
    .command('import <case> <files...>')
    .description('import archives, creating the case if need be')
    .action(async (dir: string, files: string[], options: JsonOption) => {
      // Loaded on demand, so that each command starts quickly.
      const { importArchives } = await import('../../core/archive/import.ts');
      const summary = await withCase(
        dir,
        (theCase, job) => importArchives(theCase, files, {}, job),
        { create: true },
      );
      print(options, summary, ({ posts }) => `The case holds ${posts} posts.`);
    });
}

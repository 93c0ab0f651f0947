import type { Command } from 'commander';
import { IN_ORDER } from '../../core/present/view.ts';
import { integerFrom } from '../options.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';
import { queryCommand } from './dashed-query.ts';

export function addSearchCommands(program: Command): void {
  queryCommand(program, 'search')
    .description('find, count and export posts')
    .argument('<case>')
    .argument('[query...]')
    .option('--count', 'print only how many posts match')
    .option('--limit <n>', 'at most this many posts', integerFrom(0))
    .option('--format <format>', 'jsonl')
    .action(
      async (
        dir: string,
        words: string[],
        options: JsonOption & { count?: boolean; limit?: number },
      ) => {
        const { countPosts } = await import('../../core/search/selection.ts');
        const { eachBatch } = await import('../../core/search/export/rows.ts');
        const view = { ...IN_ORDER, query: words.join(' ').trim() };
        await withCase(dir, async (theCase, job) => {
          if (options.count) {
            print(options, { count: await countPosts(theCase, view) }, ({ count }) => `${count}`);
            return;
          }
          await eachBatch(
            theCase,
            view,
            options.limit,
            (posts) =>
              new Promise((done) =>
                process.stdout.write(
                  posts.map((post) => `${JSON.stringify(post)}\n`).join(''),
                  () => done(),
                ),
              ),
            job,
          );
        });
      },
    );
}

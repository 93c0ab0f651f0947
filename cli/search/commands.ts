import { type Command, Option } from 'commander';
import { WrongUsage } from '../../core/errors.ts';
import { FACETS } from '../../core/present/facets.ts';
import { EXPORT_FORMATS, FOLDS, SORTS } from '../../core/present/view.ts';
import { choice, integerFrom } from '../options.ts';
import { aligned, type JsonOption, print, withCase } from '../terminal.ts';
import { queryCommand } from './dashed-query.ts';
import type { SearchOptions } from './search.ts';

function addSearch(program: Command): void {
  queryCommand(program, 'search')
    .description('find, count and export posts')
    .argument('<case>')
    .argument('[query...]', 'in Twitter’s syntax; see "afterword syntax"')
    .addOption(new Option('--count', 'print only how many there are').conflicts('output'))
    .addOption(
      choice('--facet <name>', 'count by the commonest values', Object.keys(FACETS)).conflicts([
        'count',
        'output',
        'redact',
        'fold',
      ]),
    )
    .option('--limit <n>', 'at most this many (a table shows 20)', integerFrom(0))
    .addOption(
      choice('--format <format>', 'by default a table, or as the file’s name ends', [
        'table',
        ...Object.keys(EXPORT_FORMATS),
      ]),
    )
    .option('-o, --output <file>', 'write to a file')
    .addOption(choice('--sort <order>', 'oldest first by default', Object.keys(SORTS)))
    .option('--model <name>', 'whose predictions to sort by')
    .addOption(choice('--fold <what>', 'one row for all copies of a post', Object.keys(FOLDS)))
    .option('--redact', 'replace accounts, ids, links and contact details')
    .option('--save <name>', 'keep this search in the case')
    .option('--saved <name>', 'start from a saved search')
    .action(async (dir: string, words: string[], options: SearchOptions) => {
      const { search } = await import('./search.ts');
      const query = words.map((word) => word.trim()).join(' ');
      await withCase(dir, (theCase, job) => search(theCase, query, options, job));
    });
}

function addSavedSearches(program: Command): void {
  program
    .command('searches <case>')
    .description('list the saved searches')
    .option('--forget <name>', 'remove one')
    .action(async (dir: string, options: JsonOption & { forget?: string }) => {
      const { forgetSearch, listSavedSearches } = await import('../../core/search/saved.ts');
      const searches = await withCase(dir, async (theCase) => {
        if (options.forget !== undefined) await forgetSearch(theCase, options.forget);
        return listSavedSearches(theCase);
      });
      const lines = searches.map(({ name, view }) => `${name}: ${view.query || 'all posts'}`);
      print(options, { searches }, () => (lines.length > 0 ? lines : 'No search is saved.'));
    });
}

function addPost(program: Command): void {
  program
    .command('post <case> <id>')
    .description('show one post with its reply and retweet chain and its original record')
    .action(async (dir: string, id: string, options: JsonOption) => {
      const { describePost, readPost, withIsoTimes } = await import('./post.ts');
      const found = await withCase(dir, (theCase, job) => readPost(theCase, id, job));
      print(options, withIsoTimes(found), () => describePost(found));
    });
}

function addSyntax(program: Command): void {
  program
    .command('syntax')
    .description('explain the query language')
    .action(async (options: JsonOption) => {
      const syntax = (await import('../../core/search/syntax.ts')).querySyntax();
      print(options, { syntax }, () => aligned(syntax.map(({ example, help }) => [example, help])));
    });
}

function addZone(program: Command): void {
  program
    .command('zone <case> [zone]')
    .description('show or set the time zone in which a case is shown and searched')
    .action(async (dir: string, given: string | undefined, options: JsonOption) => {
      const { displayZone, writeSetting } = await import('../../core/case/settings.ts');
      const zone = await withCase(dir, async (theCase) => {
        if (given !== undefined) await writeSetting(theCase, 'zone', zoneNamed(given));
        return displayZone(theCase);
      });
      print(options, { zone }, () => zone);
    });
}

function zoneNamed(name: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    throw new WrongUsage(`“${name}” is not a known time zone. Name one such as Australia/Sydney.`);
  }
}

export function addSearchCommands(program: Command): void {
  [addSearch, addPost, addSavedSearches, addSyntax, addZone].forEach((add) => add(program));
}

import { type Command, Option } from 'commander';
import type { Case } from '../../core/case/case.ts';
import { Refusal, WrongUsage } from '../../core/errors.ts';
import type { Job } from '../../core/jobs/job.ts';
import { countOf, formatNumber, isoTime } from '../../core/present/format.ts';
import { describeExcluded } from '../../core/present/questions/exclusions.ts';
import type { Exclusion } from '../../core/questions/exclusions/exclusions.ts';
import { queryCommand } from '../search/dashed-query.ts';
import { type JsonOption, print, warn, withCase } from '../terminal.ts';

interface Options extends JsonOption {
  reason?: string;
  undo?: boolean;
  list?: boolean;
  suggest?: boolean;
  dismiss?: boolean;
}

/** An exclusion by its query or its number, or else the newest. */
function exclusionMeant(standing: Exclusion[], typed: string): Exclusion {
  if (standing.length === 0) throw new Refusal('No exclusion is in force.');
  if (typed === '') return standing[standing.length - 1];
  const meant =
    standing.find(({ selection }) => selection.query === typed) ??
    standing.find(({ selection }) => selection.query.toLowerCase() === typed.toLowerCase()) ??
    standing.find(({ id }) => String(id) === typed);
  if (!meant) throw new Refusal(`No exclusion has the query or number “${typed}”. See --list.`);
  return meant;
}

function asJson({ selection: { query, from, to }, ...rest }: Exclusion): object {
  return { ...rest, query, from: from && isoTime(from), to: to && isoTime(to) };
}

async function change(theCase: Case, query: string, options: Options): Promise<void> {
  const exclusions = await import('../../core/questions/exclusions/exclusions.ts');
  const { countPosts } = await import('../../core/search/selection.ts');
  const before = await exclusions.countExcluded(theCase);
  if (options.undo) {
    const { id } = exclusionMeant(await exclusions.listExclusions(theCase), query);
    await exclusions.undoExclusion(theCase, id);
  } else if (!options.list) {
    const { posts } = await exclusions.exclude(theCase, { query }, options.reason);
    if (posts === 0) warn('No post in play matches that query.');
  }
  const standing = await exclusions.listExclusions(theCase);
  const excluded = await exclusions.countExcluded(theCase);
  const posts = await countPosts(theCase, { query: '' });
  const changed = Math.abs(excluded - before);
  const done = `${options.undo ? 'Restored' : 'Excluded'} ${countOf(changed, 'post')}.`;
  print(options, { posts, excluded, changed, exclusions: standing.map(asJson) }, () => [
    ...(options.list ? [] : [done]),
    `${countOf(posts, 'post')} in play, ${formatNumber(excluded)} excluded.`,
    ...standing.map(
      ({ id, selection, reason, posts: kept }) =>
        `${id}. ${describeExcluded(selection, 'UTC')}: ${countOf(kept, 'post')}. ${reason || 'No reason given.'}`,
    ),
  ]);
}

async function suggest(theCase: Case, query: string, options: Options, job: Job): Promise<void> {
  const { suggestExclusions } = await import('../../core/questions/exclusions/suggest.ts');
  const { dismissSuggestion } = await import('../../core/questions/dismissed.ts');
  if (options.dismiss) await dismissSuggestion(theCase, 'exclusion', query);
  print(options, { suggestions: await suggestExclusions(theCase, job) }, ({ suggestions }) =>
    suggestions.length === 0
      ? 'Nothing stands out as being about other things.'
      : suggestions.map(
          (found) => `${found.query}: ${countOf(found.posts, 'post')}. ${found.reason}.`,
        ),
  );
}

export function addExcludeCommand(program: Command): void {
  const modes = ['undo', 'list', 'suggest', 'dismiss'];
  const mode = (name: string, description: string): Option =>
    new Option(`--${name}`, description).conflicts(modes.filter((other) => other !== name));
  queryCommand(program, 'exclude')
    .description('leave a query, thread:ID or account:NAME out of the whole case, reversibly')
    .argument('<case>')
    .argument('[query...]')
    .option('--reason <text>', 'why, for the report')
    .addOption(mode('undo', 'undo the exclusion with this query or number, or else the newest'))
    .addOption(mode('list', 'list the exclusions in force'))
    .addOption(mode('suggest', 'list hashtags and accounts that seem to be about other things'))
    .addOption(mode('dismiss', 'stop suggesting this query'))
    .action((dir: string, words: string[], options: Options) => {
      const query = words
        .map((word) => word.trim())
        .join(' ')
        .trim();
      if (query === '' && !options.undo && !options.list && !options.suggest) {
        throw new WrongUsage('Give a query. In a shell, put one that starts with # in quotes.');
      }
      return withCase(dir, (theCase, job) =>
        options.suggest || options.dismiss
          ? suggest(theCase, query, options, job)
          : change(theCase, query, options),
      );
    });
}

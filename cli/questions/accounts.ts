import type { Command } from 'commander';
import { countOf } from '../../core/present/format.ts';
import {
  describeAnswers,
  describeWritten,
  whySuggested,
} from '../../core/present/questions/accounts.ts';
import { REDACTION_WARNING } from '../../core/present/report/redaction.ts';
import { isoOrNull, oneLine } from '../documents.ts';
import { integersFrom } from '../options.ts';
import { type JsonOption, print, warn, withCase } from '../terminal.ts';
import { afterChange } from './showing.ts';

const official = (): Promise<typeof import('../../core/questions/accounts/official.ts')> =>
  import('../../core/questions/accounts/official.ts');

const showAccounts = afterChange(async (theCase, options) => {
  const { officialReach } = await import('../../core/questions/accounts/reach.ts');
  print(options, { accounts: await officialReach(theCase) }, ({ accounts }) =>
    accounts.length === 0
      ? 'No account is named as official. Try: afterword accounts suggest CASE'
      : accounts.map(
          (reach) =>
            `@${reach.name}: ${countOf(reach.retweets, 'retweet')}, ${countOf(reach.mentions, 'mention')}, ${countOf(reach.questions, 'question')} (answered: ${describeAnswers(reach)})`,
        ),
  );
});

function suggest(dir: string, options: JsonOption): Promise<void> {
  return withCase(dir, async (theCase, job) => {
    const { suggestAccounts } = await import('../../core/questions/accounts/suggest.ts');
    print(options, { suggestions: await suggestAccounts(theCase, job) }, ({ suggestions }) =>
      suggestions.length === 0
        ? 'No account looks like an agency’s.'
        : suggestions.map(
            (found) => `@${found.name}: ${countOf(found.posts, 'post')}; ${whySuggested(found)}`,
          ),
    );
  });
}

function showMessages(
  dir: string,
  typed: string,
  options: JsonOption & { enter?: true | number[] },
): Promise<void> {
  return withCase(dir, async (theCase) => {
    const { enterWarnings, officialMessages } =
      await import('../../core/questions/accounts/warnings.ts');
    const name = (await official()).accountName(typed);
    const { enter } = options;
    const entered = enter
      ? await enterWarnings(theCase, name, enter === true ? undefined : enter)
      : 0;
    const found = await officialMessages(theCase, name);
    const messages = found.map(({ spellings, first, ...rest }) => ({
      post: spellings[0],
      time: isoOrNull(first),
      ...rest,
    }));
    print(options, { entered, messages }, () => [
      `${countOf(found.length, 'message')} by @${name}, with times in UTC.`,
      ...found.map(
        (message) =>
          `Post ${message.spellings[0]}, ${describeWritten(message, 'UTC')}, ${countOf(message.retweets, 'retweet')}, ${message.kind}${message.onTimeline ? ', on the timeline' : ''}\n  ${oneLine(message.text)}`,
      ),
      ...(enter ? [`${countOf(entered, 'entry', 'entries')} added to the official timeline.`] : []),
    ]);
  });
}

function network(
  dir: string,
  options: JsonOption & { output: string; query: string; redact: boolean },
): Promise<void> {
  return withCase(dir, async (theCase, job) => {
    const { exportNetwork } = await import('../../core/questions/accounts/network.ts');
    const { output, query, redact } = options;
    const size = await exportNetwork(theCase, output, { query, redact }, job);
    if (redact) warn(REDACTION_WARNING);
    print(
      options,
      { file: output, ...size },
      ({ accounts, ties }) => `${output}: ${countOf(accounts, 'account')}, ${countOf(ties, 'tie')}`,
    );
  });
}

export function addAccountCommands(program: Command): void {
  const accounts = program
    .command('accounts')
    .description('name the official accounts and see their reach');
  accounts
    .command('list', { isDefault: true })
    .description('show each official account’s retweets, mentions and questions')
    .argument('<case>')
    .action((dir: string, options: JsonOption) => showAccounts(dir, options));
  accounts
    .command('suggest')
    .description('list accounts that may be an agency’s')
    .argument('<case>')
    .action(suggest);
  accounts
    .command('add')
    .description('name official accounts')
    .arguments('<case> <names...>')
    .action((dir: string, names: string[], options: JsonOption) =>
      showAccounts(dir, options, async (theCase) =>
        (await official()).addOfficialAccounts(theCase, names),
      ),
    );
  accounts
    .command('remove')
    .description('stop treating an account as official')
    .arguments('<case> <name>')
    .action((dir: string, name: string, options: JsonOption) =>
      showAccounts(dir, options, async (theCase) =>
        (await official()).removeOfficialAccount(theCase, name),
      ),
    );
  accounts
    .command('messages')
    .description('list an account’s messages, and put its warnings on the official timeline')
    .arguments('<case> <name>')
    .option(
      '--enter [posts...]',
      'enter these messages, by post number, or else every warning and all-clear',
      integersFrom(0),
    )
    .action(showMessages);
  program
    .command('network')
    .description('export the retweet and mention network as GEXF')
    .argument('<case>')
    .requiredOption('-o, --output <file>')
    .option('--query <query>', 'only the posts that match', '')
    .option('--redact', 'give pseudonyms to all but the official accounts', false)
    .action(network);
}

import type { Command } from 'commander';
import type { Case } from '../../core/case/case.ts';
import { countOf, formatPercent, isoTime } from '../../core/present/format.ts';
import { isoOrNull } from '../documents.ts';
import { queryCommand } from '../search/dashed-query.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';
import { afterChange } from './showing.ts';

const store = (): Promise<typeof import('../../core/questions/topics/topics.ts')> =>
  import('../../core/questions/topics/topics.ts');

const showTopics = afterChange(async (theCase, options, job) => {
  const { topicComparison } = await import('../../core/questions/topics/compare.ts');
  const { isUsual, start, width, all, topics } = await topicComparison.read(theCase, job);
  const result = {
    isUsual,
    bins: all.map((posts, bin) => ({ start: isoTime(start + bin * width), posts })),
    topics: topics.map((topic) => ({
      ...topic,
      peak: isoOrNull(topic.peak),
    })),
  };
  print(options, result, () => [
    ...(isUsual ? ['No topics are named yet, so these are the usual ones.'] : []),
    ...topics.map(
      ({ name, query, posts, share, problem }) =>
        `${name}: ${problem ?? `${countOf(posts, 'post')} (${formatPercent(share, 1)})`}\n  ${query}`,
    ),
  ]);
});

async function widen(theCase: Case, typed: string, options: JsonOption): Promise<void> {
  const { wideningTerms } = await import('../../core/questions/topics/widen.ts');
  const { namedTopics, suggestTopics } = await store();
  const known = [...(await namedTopics(theCase)), ...(await suggestTopics(theCase))];
  const query =
    known.find(({ name }) => name.toLowerCase() === typed.toLowerCase())?.query ?? typed;
  print(options, { query, terms: await wideningTerms(theCase, query) }, ({ terms }) =>
    terms.length === 0
      ? 'No other word goes with this topic.'
      : terms.map(({ word, adds }) => `${word} would add ${countOf(adds, 'post')}`),
  );
}

export function addTopicCommands(program: Command): void {
  const topics = program.command('topics').description('compare named queries by count and share');
  topics
    .command('list', { isDefault: true })
    .description('compare the topics')
    .argument('<case>')
    .action((dir: string, options: JsonOption) => showTopics(dir, options));
  queryCommand(topics, 'add')
    .description('add a topic, or change the one of that name')
    .arguments('<case> <name> <query>')
    .action((dir: string, name: string, query: string, options: JsonOption) =>
      showTopics(dir, options, async (theCase) =>
        (await store()).saveTopic(theCase, { name, query }),
      ),
    );
  topics
    .command('remove')
    .description('remove a topic')
    .arguments('<case> <name>')
    .action((dir: string, name: string, options: JsonOption) =>
      showTopics(dir, options, async (theCase) => (await store()).removeTopic(theCase, name)),
    );
  queryCommand(topics, 'widen')
    .description('suggest words that would widen a topic, given by its name or as a query')
    .arguments('<case> <topic>')
    .action((dir: string, topic: string, options: JsonOption) =>
      withCase(dir, (theCase) => widen(theCase, topic.trim(), options)),
    );
}

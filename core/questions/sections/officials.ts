import { least, sum } from 'd3-array';
import type { Case } from '../../case/case.ts';
import { countOf, listOf, timesOf } from '../../present/format.ts';
import {
  type Reach,
  describeAnswers,
  describeWritten,
  reachQueries,
} from '../../present/questions/accounts.ts';
import { messageQuery } from '../../present/questions/messages.ts';
import type { Block, Section, Statement } from '../../report/section.ts';
import { officialReach, retweetChart } from '../accounts/reach.ts';
import { type OfficialMessage, officialMessages } from '../accounts/warnings.ts';
import { MOST_QUOTES } from './page.ts';

function heard(accounts: Reach[]): Statement {
  const total = (figure: 'retweets' | 'mentions' | 'questions'): number =>
    sum(accounts, (account) => account[figure]);
  const who =
    accounts.length === 1
      ? `@${accounts[0].name} was`
      : `the ${accounts.length} official accounts were`;
  const parts = [
    total('retweets') > 0 ? `retweeted ${timesOf(total('retweets'))}` : 'never retweeted',
    ...(total('mentions') > 0 ? [`named in ${countOf(total('mentions'), 'other post')}`] : []),
    ...(total('questions') > 0 ? [`asked ${countOf(total('questions'), 'question')}`] : []),
  ];
  return {
    text: `In this archive ${who} ${listOf(parts)}.`,
    cite: { query: accounts.map(({ name }) => reachQueries(name).retweets).join(' OR ') },
  };
}

function firstWarning(messages: (OfficialMessage & { by: string })[], zone: string): Statement[] {
  const dated = messages.filter(({ kind, first }) => kind === 'warning' && first !== null);
  const earliest = least(dated, ({ first }) => first);
  if (!earliest) return [];
  const text = `The first official message in this archive that reads like a warning is @${earliest.by}’s, written ${describeWritten(earliest, zone)} (${zone}) and retweeted ${timesOf(earliest.retweets)}.`;
  return [{ text, cite: { query: messageQuery(earliest, earliest.by) } }];
}

export async function officialsSection(theCase: Case, zone: string): Promise<Section[]> {
  const accounts = await officialReach(theCase);
  if (accounts.length === 0) return [];
  const byAccount = await Promise.all(
    accounts.map(async ({ name }) =>
      (await officialMessages(theCase, name)).map((message) => ({ ...message, by: name })),
    ),
  );
  const messages = byAccount.flat().sort((a, b) => b.retweets - a.retweets);
  const table: Block = {
    kind: 'table',
    title: 'Reach of the official accounts',
    columns: ['Account', 'Retweets', 'Mentions', 'Questions', 'Seen answered'],
    rows: accounts.map((account) => ({
      cells: [
        `@${account.name}`,
        account.retweets,
        account.mentions,
        account.questions,
        describeAnswers(account),
      ],
      cite: { query: reachQueries(account.name).retweets },
    })),
  };
  const [{ name }] = accounts;
  const chart = await retweetChart(theCase, name, byAccount[0].slice(0, MOST_QUOTES));
  const cite = { query: reachQueries(name).retweets };
  const charts: Block[] = chart.series.length > 0 ? [{ kind: 'chart', chart, cite }] : [];
  const quotes = messages.slice(0, MOST_QUOTES).map((message): Block => ({
    kind: 'quote',
    post: message.spellings[0],
    note: `By @${message.by}, retweeted ${timesOf(message.retweets)}`,
  }));
  return [
    {
      id: 'officials',
      title: 'The official accounts’ reach',
      findings: [heard(accounts), ...firstWarning(messages, zone)],
      blocks: [table, ...charts, ...quotes],
      methods: [
        'The analyst named the official accounts. A question is another person’s own post that names the account and has a question mark. It is seen answered if the archive holds the account’s reply.',
      ],
      limits: [
        'Retweets are counted in this archive only. An answer that the collector did not keep, or that was sent privately, is not seen.',
      ],
    },
  ];
}

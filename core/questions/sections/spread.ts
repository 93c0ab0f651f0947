import type { Case } from '../../case/case.ts';
import { FACETS } from '../../present/facets.ts';
import { countOf, formatNumber, formatPercent, formatTime, timesOf } from '../../present/format.ts';
import { type Message, excerpt, messageQuery } from '../../present/questions/messages.ts';
import type { Block, Section } from '../../report/section.ts';
import { census } from '../coverage/census.ts';
import { type Spread, spread } from '../spread/spread.ts';
import { MOST_QUOTES } from './page.ts';

const LONGEST_EXCERPT = 100;
const ROWS = 5;

function quoted({ text }: Pick<Message, 'text'>): string {
  return `“${excerpt(text, LONGEST_EXCERPT)}”`;
}

function repeatedSection(repeated: Message[], zone: string): Section[] {
  if (repeated.length === 0) return [];
  const [top] = repeated;
  // The finding quotes the first.
  const quotes = repeated.slice(1, MOST_QUOTES).map((message): Block => ({
    kind: 'quote',
    post: message.spellings[0],
    note: `In the archive ${timesOf(message.posts)}`,
  }));
  const rows = repeated.slice(MOST_QUOTES, MOST_QUOTES + ROWS).map((message) => ({
    cells: [
      quoted(message),
      message.posts,
      message.first === null ? 'Unknown' : formatTime(message.first, zone),
    ],
    cite: { query: messageQuery(message) },
  }));
  const columns = ['Post', 'Times', `First in this archive (${zone})`];
  // Many people can write the same words, and only retweets show whose they were.
  const by = top.account && top.retweets >= top.posts / 2 ? `, by @${top.account},` : '';
  const text = `The most repeated post${by} is in the archive ${timesOf(top.posts)}: ${quoted(top)}`;
  return [
    {
      id: 'repeated',
      title: 'The most repeated posts',
      findings: [{ text, cite: { query: messageQuery(top) } }],
      blocks:
        rows.length > 0
          ? [...quotes, { kind: 'table', title: 'The next most repeated', columns, rows }]
          : quotes,
      methods: [
        'Posts repeat each other if they match without their links, mentions, RT, case and punctuation, or if one is the other cut short.',
      ],
      limits: ['That a post was much repeated says nothing of whether it was true.'],
    },
  ];
}

function amplifiedSection({ retweeted, links }: Spread, retweets: number): Section[] {
  const accountTable: Block = {
    kind: 'table',
    title: 'The most retweeted accounts',
    columns: ['Account', 'Retweets', 'Share of all retweets'],
    rows: retweeted.slice(0, ROWS).map(({ name, posts }) => ({
      cells: [`@${name}`, posts, formatPercent(posts / retweets, 1)],
      cite: { query: FACETS.retweeted.query(name) },
    })),
  };
  const linkTable: Block = {
    kind: 'table',
    title: 'The most shared links',
    columns: ['Link', 'Its commonest post', 'Posts'],
    rows: links.map(({ name, text, posts }) => ({
      cells: [name, quoted({ text }), posts],
      cite: { query: FACETS.links.query(name) },
    })),
  };
  const blocks = [accountTable, linkTable].filter(({ rows }) => rows.length > 0);
  if (blocks.length === 0) return [];
  const findings = retweeted.slice(0, 1).map(({ name, posts }) => ({
    text: `The most retweeted account is @${name}, with ${formatNumber(posts)} of the archive’s ${countOf(retweets, 'retweet')}.`,
    cite: { query: FACETS.retweeted.query(name) },
  }));
  const limits =
    links.length > 0
      ? ['A shortened link is counted as written, so one page can stand under several links.']
      : [];
  return [
    {
      id: 'amplified',
      title: 'The most amplified accounts and links',
      findings,
      blocks,
      methods: [],
      limits,
    },
  ];
}

export async function spreadSections(theCase: Case, zone: string): Promise<Section[]> {
  const found = await spread.read(theCase);
  const { retweets } = await census.read(theCase);
  return [...repeatedSection(found.repeated, zone), ...amplifiedSection(found, retweets)];
}

import { formatNumber } from '../../core/present/format.ts';
import type { Selection } from '../../core/present/selection.ts';
import { IN_ORDER } from '../../core/present/view.ts';
import type { Timeline } from '../../core/search/browse/timeline.ts';
import { printHeading, printRow } from './measure.ts';
import { FAR_SHARES, medianAndWorst, millisecondsFor, QUERIES } from './served.ts';
import { type Served, withServedCase } from './served.ts';
import type { BenchSettings } from './settings.ts';

const OPERATORS = ['from:user7', 'has:link', 'has:hashtag', 'link:https://t.co/abcdefghij'];
/** What the other screens ask for when they open. */
const READS = [
  'review/findings',
  'replay/runs',
  'models',
  'labels/tasks',
  'facts/infobox',
  'report/draft',
  'sources',
];
const BRUSHED_SHARE = 0.1;

type Delays = Map<string, number[]>;

/** Times the search routes one after another, so the first for a selection also runs its query. */
async function timeSearching({ call, posts }: Served, toFold: string): Promise<Delays> {
  const delays: Delays = new Map();
  const time = async (name: string, route: string, json: unknown): Promise<void> => {
    const delay = await millisecondsFor(() => call(`search/${route}`, json));
    delays.set(name, [...(delays.get(name) ?? []), delay]);
  };
  const page = (name: string, view: object, offset = 0): Promise<void> =>
    time(name, 'page', { view: { ...IN_ORDER, ...view }, offset, limit: 50 });
  const facets = (name: string, selection: Selection): Promise<void> =>
    time(name, 'facets', { selection, limit: 30, exact: false });
  const { start, width, timed } = await call<Timeline>('search/timeline', {});
  for (const query of QUERIES) {
    await page('First page of a search', { query });
    await time('Its timeline', 'timeline', { query });
    await time('Its entry in the log', 'log', { query });
    await facets('Its five facets', { query });
  }
  for (const share of FAR_SHARES) {
    await page('A far page', { query: '' }, Math.floor(share * posts));
    const from = start + share * width * timed.length;
    const range = { query: '', from, to: from + BRUSHED_SHARE * width * timed.length };
    await page('First page of a range', range);
    await facets('The five facets of a range', range);
  }
  for (const query of OPERATORS) await page(`First page of \`${query}\``, { query });
  await page('First page with copies folded', { query: toFold, fold: 'copies' });
  return delays;
}

/** The API's routes over loopback, before the case has been indexed and after. */
export function benchRoutes(settings: BenchSettings): Promise<void> {
  return withServedCase(settings, 'review', async (served) => {
    const { call, posts } = served;
    const before = await timeSearching(served, 'flood');
    const indexing = await millisecondsFor(() => call('search/prepare', {}));
    // Spelled another way, or the folded list would still be at hand.
    const after = await timeSearching(served, 'floods');
    const title = `Routes at ${formatNumber(posts)} posts: median (worst) ms`;
    printHeading(title, 'Request', 'Not yet indexed', 'Indexed');
    printRow('Indexing, in the background', Math.round(indexing), '');
    for (const [name, delays] of before) {
      printRow(name, medianAndWorst(delays), medianAndWorst(after.get(name) ?? []));
    }
    for (const route of READS) {
      printRow(`\`${route}\``, '', Math.round(await millisecondsFor(() => call(route))));
    }
  });
}

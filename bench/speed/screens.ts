import { chromium, type Page } from 'playwright-core';
import { formatNumber } from '../../core/present/format.ts';
import { chromiumPath } from '../../test/support/chromium.ts';
import { printHeading, printRow } from './measure.ts';
import { FAR_SHARES, medianAndWorst, QUERIES, type Served, withServedCase } from './served.ts';
import type { BenchSettings } from './settings.ts';

const OTHER_SCREENS = ['Replay', 'Label', 'Models', 'Facts', 'Questions', 'Report', 'Sources'];
const QUIET_MS = 500;

/** Notes, in the page, when the analyst last acted and when posts, or anything, last changed. */
const WATCH = `
  window.clock = { acted: 0, posts: 0, page: 0, waiting: 0 };
  for (const type of ['keydown', 'mouseup']) addEventListener(type, () => (clock.acted = performance.now()), true);
  new MutationObserver((changes) => {
    clock.page = performance.now();
    const bringsPost = (node) => node.matches?.('article') || node.querySelector?.('article');
    if (changes.some(({ addedNodes }) => [...addedNodes].some(bringsPost))) clock.posts = clock.page;
  }).observe(document, { childList: true, subtree: true, characterData: true });
  const send = fetch;
  window.fetch = (...request) => (clock.waiting++, send(...request).finally(() => clock.waiting--));`;
const IS_QUIET = `clock.waiting === 0 && performance.now() - Math.max(clock.page, clock.acted) > ${QUIET_MS}`;

type Delays = [posts: number, everything: number];

async function timed(page: Page, act: () => Promise<unknown>): Promise<Delays> {
  await act();
  while (!(await page.evaluate<boolean>(IS_QUIET))) await page.waitForTimeout(100);
  return page.evaluate<Delays>('[clock.posts - clock.acted, clock.page - clock.acted]');
}

async function report(name: string, page: Page, acts: (() => Promise<unknown>)[]): Promise<void> {
  const delays: Delays[] = [];
  for (const act of acts) delays.push(await timed(page, act));
  const posts = delays.map(([delay]) => delay).filter((delay) => delay > 0);
  const everything = delays.map(([, delay]) => delay);
  printRow(name, medianAndWorst(posts), medianAndWorst(everything));
}

async function browse(page: Page, { posts }: Served, screens: string[]): Promise<void> {
  const open = (screen: string) => () =>
    page.getByRole('navigation').getByRole('button', { name: screen, exact: true }).click();
  const enter = (field: string, text: string) => async () => {
    await page.getByLabel(field).fill(text);
    await page.getByLabel(field).press('Enter');
  };
  const brush = (from: number) => async () => {
    await page.mouse.move(from, 70);
    await page.mouse.down();
    await page.mouse.move(from + 90, 70, { steps: 3 });
    await page.mouse.up();
  };
  await report('Loading the app', page, [() => Promise.resolve()]);
  await report('Opening Posts', page, [open('Posts')]);
  const rows = FAR_SHARES.map((share) => String(Math.floor(share * posts)));
  await report(
    'Going to a far row',
    page,
    rows.map((row) => enter('Go to row', row)),
  );
  await report(
    'Searching',
    page,
    QUERIES.map((query) => enter('Search posts', query)),
  );
  await timed(page, enter('Search posts', ''));
  await report('Brushing the timeline', page, [300, 450, 600, 750, 900].map(brush));
  for (const screen of OTHER_SCREENS.filter((name) => screens.includes(name))) {
    await report(`Opening ${screen}`, page, [open(screen)]);
  }
}

/**
 * The screens in Chromium, from a key or a click to the page's last change. Each action waits for
 * the last to end, so the case has been indexed by the time that Posts opens.
 */
export function benchScreens(settings: BenchSettings): Promise<void> {
  return withServedCase(settings, 'review', async (served) => {
    const browser = await chromium.launch({ executablePath: chromiumPath });
    try {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      await page.addInitScript(WATCH);
      await page.goto(served.address);
      const title = `Screens at ${formatNumber(served.posts)} posts: median (worst) ms`;
      printHeading(title, 'Action', 'Posts shown', 'Counts, charts and facets too');
      await browse(page, served, settings.only ?? OTHER_SCREENS);
    } finally {
      await browser.close();
    }
  });
}

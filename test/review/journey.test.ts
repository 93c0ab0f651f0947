import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { browserTest, openApp } from '../support/browser.ts';
import { afterwordJson } from '../support/cli.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { analysed } from './support.ts';

browserTest('from an empty app to a histogram bar’s posts and a learning curve', async () => {
  const archive = join(scratchFolder(), 'week.csv');
  const { posts } = afterwordJson('sample', '-o', archive);
  const app = await openApp();
  const { page } = app;
  const selected = page.getByRole('status', { name: 'Selected posts' });
  const search = page.getByLabel('Search posts');

  await app.choose('Open archives', archive);
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
  await selected.getByText(`${posts.toLocaleString('en-US')} posts`).waitFor();
  await analysed(page);

  const matching = readFileSync(archive, 'utf8').match(/^.*\bkestrels\b.*$/gim).length;
  await search.fill('kestrels');
  await search.press('Enter');
  await selected.getByText(`${matching} posts`, { exact: true }).waitFor();
  await page.getByLabel('Clear the search').click();

  await app.goTo('Replay');
  await page.getByRole('button', { name: 'New replay' }).click();
  await page.getByRole('button', { name: 'Start replay' }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.getByRole('status').filter({ hasText: 'Cancel' }).waitFor({ state: 'detached' });
  await app.clickMark(app.panel('Alerts per event').locator('.bars .point').last());
  await page.getByRole('heading', { level: 1, name: 'Posts' }).waitFor();
  await page.getByRole('article').first().waitFor();
  const shown = await page.getByRole('article').allTextContents();
  expect(
    shown.filter((text) => !/fire|smoke|flame|blaze|burn|ember|evacu|ash/i.test(text)),
  ).toEqual([]);
  expect(await search.inputValue()).not.toBe('');

  await app.goTo('Models');
  const curve = app.panel('Learning curve');
  await curve.locator('.scatterlayer .js-line').first().waitFor({ state: 'attached' });
  expect(await curve.locator('.scatterlayer .js-fill').count()).toBeGreaterThan(0);

  const download = page.waitForEvent('download');
  await curve.getByRole('button', { name: /^Save/ }).click();
  await page.getByRole('menuitem', { name: 'Save as PNG' }).click();
  expect(readFileSync(await (await download).path(), 'latin1').slice(1, 4)).toBe('PNG');
});

browserTest('a dropped file that is no archive is named, and leaves no case behind', async () => {
  const { page, server } = await openApp();
  await page.getByRole('button', { name: 'Open archives' }).waitFor();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([], 'nothing.csv'));
    return transfer;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page
    .getByRole('alert')
    .getByText(/nothing\.csv.*empty/)
    .waitFor();
  await page.getByRole('button', { name: 'Open archives' }).waitFor();
  expect(readdirSync(server.home)).toEqual([]);
});

browserTest('a closed case is listed, and reopens where it was left', async () => {
  const app = await openApp();
  const { page } = app;
  const tweet = { id_str: '1', text: 'Smoke', created_at: 'Mon Jan 06 10:00:00 +0000 2020' };
  await app.choose(
    'Open archives',
    scratchFile('ridge.jsonl', JSON.stringify({ ...tweet, user: { screen_name: 'a' } })),
  );
  await page.getByRole('navigation').getByText('1 post', { exact: true }).waitFor();
  await app.goTo('Sources');
  await page.getByRole('button', { name: 'Close this case' }).click();
  await app
    .panel('Your cases')
    .getByRole('button', { name: /^ridge/ })
    .click();
  await page.getByRole('heading', { level: 1, name: 'Sources' }).waitFor();
});

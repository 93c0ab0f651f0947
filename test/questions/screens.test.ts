import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect } from 'vitest';
import { HOUR, MINUTE } from '../../core/present/format.ts';
import { browserTest, openApp } from '../support/browser.ts';
import { archiveOf, START } from '../support/cases.ts';
import { afterwordJson } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { floodArchive } from './flood.ts';

browserTest(
  'from the Overview to a verdict, a lead time, a spot check and an exclusion',
  async () => {
    const app = await openApp();
    const { page } = app;
    const click = (name: string | RegExp) => page.getByRole('button', { name }).first().click();
    const openTab = (name: string) => page.getByRole('tab', { name }).click();
    const findings = app.panel('Findings');

    await app.choose('Open archives', floodArchive());
    await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
    await app.panel('Coverage').getByText('authors known').waitFor();
    await findings.getByText('First reports').waitFor();
    await findings.getByRole('button', { name: 'Cancel' }).waitFor({ state: 'detached' });
    expect(await page.getByRole('combobox', { name: 'Kind of event' }).inputValue()).toBe('flood');

    await click(/Rule on rumours/);
    await app
      .panel('Suggested claims')
      .getByRole('button', { name: /crocodile/ })
      .click();
    await click('Enter in the register');
    await page.getByLabel('What is claimed').fill('A crocodile is <b>loose</b>');
    await page.keyboard.press('Enter');
    await app.panel('First disputed').getByText('it was taken abroad').waitFor();
    await app.panel('Register').getByText('No verdict yet').waitFor();
    await page.getByRole('button', { name: 'False', exact: true }).click();
    await app.panel('Register').getByText('False').waitFor();

    await openTab('Our accounts');
    await click('Name @ValleyPolice as official');
    await app.panel('Messages').getByText('no later than 7 Jan 2020, 01:40').waitFor();
    await click('Add to timeline');
    const alert = app.panel('Lead times').getByRole('row', { name: /First notification/ });
    await alert.getByText(/\d+ min.* before the first official warning/).waitFor();

    await openTab('Spot checks');
    await page.getByText('0 of 50').waitFor();
    await app.panel('Read a random sample').getByRole('article').click();
    await page.keyboard.press('6');
    await page.getByText('1 of 50').waitFor();

    await openTab('Exclusions');
    await click('Exclude a query');
    await page.getByLabel('Query', { exact: true }).fill('(#zombiequiz');
    await page.getByLabel('Reason').fill('A game');
    await click('Exclude these posts');
    await page.getByRole('dialog').getByText('never closed').waitFor();
    await page.getByLabel('Query', { exact: true }).fill('#zombiequiz');
    await click('Exclude these posts');
    await app.panel('Exclusions in force').getByText('keeps out 40 posts').waitFor();

    await app.goTo('Overview');
    await findings.getByRole('img', { name: 'Out of date' }).first().waitFor();
    await click('Run the analyses again');
    await findings.getByRole('img', { name: 'Out of date' }).first().waitFor({ state: 'detached' });
    const claim = findings
      .getByRole('listitem')
      .filter({ hasText: '“A crocodile is <b>loose</b>”' });
    await claim.getByRole('button', { name: 'See posts' }).click();
    await page.getByRole('heading', { level: 1, name: 'Posts' }).waitFor();
    await page.getByRole('banner').getByText(/^8 /).first().waitFor();
  },
);

browserTest('the timeline shows a gap that is found while the charts still load', async () => {
  const posts = Array.from({ length: 120 }, (_, index) => ({
    time: START + index * MINUTE + (index < 60 ? 0 : HOUR),
    text: `post ${index}`,
  }));
  const caseDir = join(scratchFolder(), 'case');
  afterwordJson('import', caseDir, archiveOf(posts));
  const { page } = await openApp({ caseDir });
  const shading = page.getByRole('img', { name: /^Timeline/ }).locator('.shapelayer path');
  await page.route(/gaps/, (route) => delay(450).then(() => route.continue()));
  await page.route(/plotly/, (route) => delay(900).then(() => route.continue()));
  // The order in which the waits end varies.
  for (let load = 0; load < 3; load++) {
    await page.reload();
    await expect.poll(() => shading.count(), { timeout: 20_000 }).toBe(1);
    await delay(300);
    expect(await shading.count()).toBe(1);
  }
});

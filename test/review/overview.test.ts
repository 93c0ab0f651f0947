import iconv from 'iconv-lite';
import { expect } from 'vitest';
import { browserTest, openApp } from '../support/browser.ts';
import { scratchFile } from '../support/scratch.ts';

const TOWNS = ['Ivybridge', 'Bodmin', 'Truro'];

function floodTable() {
  const rows = TOWNS.flatMap((town, day) =>
    [1, 2, 3, 4].map(
      (hour) => `2020-01-0${day + 1}T0${hour}:00Z,Flood in ${town} on ${hour} roads`,
    ),
  );
  return ['zaman,içerik', ...rows, '2020-01-04T01:00Z,Yağış şiddetli'].join('\n');
}

browserTest(
  'an encoding is chosen, and analyses that fail or are cancelled are finished',
  async () => {
    const app = await openApp();
    const { page } = app;
    const findings = app.panel('Findings');
    const click = (name: string) => page.getByRole('button', { name }).click();
    const endAnalyses = async (status: object) => {
      const job = { id: 0, title: 'Any title', kind: 'analysis', stage: '' };
      await page.route('**/api/review/analyse', (route) => route.fulfill({ json: job }));
      await page.route('**/api/jobs/0', (route) => route.fulfill({ json: { ...job, ...status } }));
    };

    await endAnalyses({ state: 'failed', error: 'The disk is full.' });
    await app.choose(
      'Open archives',
      scratchFile('west_floods.csv', iconv.encode(floodTable(), 'windows-1254')),
    );
    await page.getByLabel('Encoding').selectOption('windows-1251');
    await page
      .getByRole('dialog')
      .getByRole('option', { name: 'iзerik' })
      .first()
      .waitFor({ state: 'attached' });
    await page.getByLabel('Encoding').selectOption('windows-1254');
    await page.getByLabel('Text', { exact: true }).selectOption('içerik');
    await click('Import');
    await findings.getByText(/The analyses failed.*The disk is full/).waitFor();
    await page.getByRole('navigation').getByText('west floods').waitFor();

    await endAnalyses({ state: 'cancelled' });
    await click('Try again');
    await findings.getByText('You cancelled the analyses').waitFor();
    await page.unrouteAll();
    await click('Finish them');
    await findings.getByRole('button', { name: 'Cancel' }).waitFor();
    await findings.getByRole('button', { name: 'Cancel' }).waitFor({ state: 'detached' });

    await findings.getByRole('button', { name: 'Places' }).click();
    await page.getByRole('tab', { name: 'Map', selected: true }).waitFor();
    await app.goTo('Overview');
    await click('Choose the local time zone');
    await page.keyboard.type('Istan');
    await page.getByRole('option', { name: 'Europe/Istanbul' }).click();
    await app.panel('Coverage').getByText('1 Jan 2020, 04:00').waitFor();

    await page.getByLabel('Search posts').fill('şiddetli');
    await page.getByLabel('Search posts').press('Enter');
    await app.goTo('Posts');
    await expect
      .poll(() => page.getByRole('article').allTextContents(), { timeout: 30_000 })
      .toEqual([expect.stringContaining('Yağış şiddetli')]);
  },
);

import { expect } from 'vitest';
import { browserTest, openApp } from '../support/browser.ts';
import { scratchFile } from '../support/scratch.ts';

const table = (text: string) =>
  `when,who,words,kind\n03/02/2021 21:00:05,ana,${text},sighting\nshort row\n`;

browserTest(
  'a table is corrected in the preview, accounted for, withdrawn and imported again',
  async () => {
    const app = await openApp();
    const { page } = app;
    const dialog = page.getByRole('dialog');
    const button = (name: string) => dialog.getByRole('button', { name, exact: true });
    await app.choose('Open archives', scratchFile('posts.csv', table('Smoke on the ridge')));
    await dialog.getByText('could be day first or month first').waitFor();
    expect(await button('Import').isDisabled()).toBe(true);
    await dialog.getByLabel('Date order').selectOption('dmy');
    await dialog.getByLabel('Author').selectOption('who');
    await dialog.getByPlaceholder('From the ids').fill('Tokyo');
    await page.getByRole('option', { name: 'Asia/Tokyo' }).click();
    await dialog.getByText('3 Feb 2021, 12:00:05 UTC').waitFor();
    await button('Import').click();
    await page.getByText('Imported posts.csv').waitFor();

    await app.goTo('Sources');
    const detail = app.panel('posts.csv');
    await detail.getByText('2 records = 1 kept + 0 duplicates + 1 skipped').waitFor();
    await detail.getByRole('button', { name: 'Record 2' }).click();
    await dialog.getByText('short row').waitFor();
    await page.keyboard.press('Escape');
    await detail.getByLabel('Collected by').fill('The shire');
    await page.keyboard.press('Enter');
    await app.panel('Action log').getByText('The shire').waitFor();

    await detail.getByRole('button', { name: 'Withdraw…' }).click();
    await dialog.getByText('1 post will leave the case').waitFor();
    await button('Withdraw').click();
    await detail.getByRole('button', { name: 'Import again…' }).click();
    expect(await dialog.getByLabel('Author').inputValue()).toBe('who');
    await button('Import').click();
    await app.panel('Files').getByText('1 file in the case: 2 records = 1 kept').waitFor();
    expect(await app.panel('Files').getByRole('row').count()).toBe(3);
  },
);

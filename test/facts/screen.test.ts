import { join } from 'node:path';
import { expect } from 'vitest';
import { browserTest, openApp } from '../support/browser.ts';
import { archiveOf } from '../support/cases.ts';
import { afterwordJson } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { STORM } from './storm.ts';

browserTest(
  'an analyst reads the facts, pins a value, and goes from the map to its posts',
  async () => {
    const caseDir = join(scratchFolder(), 'case');
    afterwordJson('import', caseDir, archiveOf(STORM));
    afterwordJson('extract', caseDir);
    const app = await openApp({ caseDir });
    const { page } = app;
    await app.goTo('Facts');

    const deaths = app.panel('Infobox').getByRole('button', { name: /^Deaths/ });
    await deaths.click();
    expect(await deaths.innerText()).toMatch(/75\s+2 reports; repeated most: 900/);
    await app.panel('Who said 75').locator('mark', { hasText: '75 people died' }).waitFor();
    await page.getByRole('button', { name: 'Pin 4', exact: true }).click();
    await deaths.getByText('pinned by you').waitFor();

    await page.getByRole('tab', { name: 'Statements' }).click();
    await page.getByRole('textbox', { name: 'Search statements' }).fill('destroyed');
    await page
      .getByRole('row', { name: /closes/ })
      .first()
      .waitFor({ state: 'detached' });
    await page.getByRole('row', { name: /Hurricane Mona destroys 300 homes/ }).waitFor();

    await page.getByRole('tab', { name: 'Map' }).click();
    await page.locator('.geo .land path').waitFor();
    await app.panel('Posts by place').getByRole('button', { name: 'Cuba' }).click();
    await page.getByRole('heading', { level: 1, name: 'Posts' }).waitFor();
    await page.getByRole('article').filter({ hasText: 'Mona leaves 11 dead in Cuba' }).waitFor();
  },
);

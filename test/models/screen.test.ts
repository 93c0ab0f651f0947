import { expect } from 'vitest';
import { browserTest, openApp } from '../support/browser.ts';
import { afterwordJson } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { labelledArchive, topicPosts } from './support.ts';

browserTest(
  'an analyst checks a shipped model, trains their own, and reads its mistakes',
  async () => {
    const caseDir = scratchFolder();
    afterwordJson(
      'import',
      caseDir,
      labelledArchive(topicPosts(60, { wrongEvery: 20 })),
      '--label',
      'topic=label',
    );
    const app = await openApp({ caseDir });
    const { page } = app;
    await app.goTo('Models');
    await app.panel('Learning curve').locator('.js-fill').first().waitFor({ state: 'attached' });
    await page.getByRole('button', { name: 'type', exact: true }).click();
    await page.getByLabel('Text to classify').fill('Please donate blankets');
    await expect
      .poll(() => app.panel('Try it').innerText())
      .toMatch(/type: donations[^]*donate \+/);

    await app.panel('Train').getByRole('button', { name: 'Train' }).click();
    await app.panel('Mistakes').getByRole('button', { name: 'The model is right' }).first().click();
    await page.getByText('The labels have changed').waitFor();

    const cell = app.panel('What it confuses').getByRole('button').first();
    const posts = await cell.innerText();
    await cell.click();
    await page.getByText(`${posts} posts`).first().waitFor();

    await app.goTo('Models');
    await page.getByText('Experiments', { exact: true }).click();
    await page.getByRole('button', { name: 'Feature search' }).click();
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    await expect.poll(() => app.panel('All combinations').locator('tbody tr').count()).toBe(63);
  },
);

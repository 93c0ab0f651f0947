import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { Case } from '../../core/case/case.ts';
import { sql } from '../../core/case/sql.ts';
import { browserTest, openApp } from '../support/browser.ts';
import { archiveOf } from '../support/cases.ts';
import { afterwordJson } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const POSTS = 12_000;
const textOf = (row: number) =>
  row % 100 === 0 ? `Fires at <b>farm</b> ${row} #alert` : `quiet minute number ${row}`;

class PostsPage {
  constructor(readonly page: Page) {}

  get box() {
    return this.page.getByLabel('Search posts');
  }

  async search(query: string) {
    await this.box.fill(query);
    await this.box.press('Enter');
  }

  count(text: string | RegExp) {
    return this.page
      .getByRole('status', { name: 'Selected posts' })
      .getByText(text, { exact: true })
      .waitFor();
  }

  row(text: string) {
    return this.page
      .getByRole('listitem')
      .filter({ has: this.page.getByText(text, { exact: true }) });
  }

  press(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }
}

async function openPosts() {
  const caseDir = join(scratchFolder(), 'case');
  afterwordJson(
    'import',
    caseDir,
    archiveOf(Array.from({ length: POSTS }, (_, row) => textOf(row))),
  );
  const app = await openApp({ caseDir });
  await app.goTo('Posts');
  return { app, caseDir, page: app.page, posts: new PostsPage(app.page) };
}

browserTest(
  'an analyst searches, narrows, reads a post’s record and exports the view',
  async () => {
    const { app, caseDir, page, posts } = await openPosts();
    await posts.search('fire (farm');
    await page.getByRole('alert').getByText('character 6').waitFor();
    await posts.search('tsunami');
    await page.getByText('No posts match').waitFor();
    await posts.search('fire');
    await posts.count('120 posts');
    expect(await posts.row(textOf(100)).locator('mark').allTextContents()).toEqual(['Fires']);

    await posts.press('All times');
    await page.getByLabel('From (UTC)').fill('2020-01-06 01:00');
    await page.getByLabel('Until (UTC)').fill('2020-01-06 05:01');
    await page.keyboard.press('Enter');
    await posts.count('3 posts');

    await page.getByRole('group', { name: 'List of posts' }).press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await app.panel('Post details').getByText('Record 201 of').waitFor();
    await posts.press('Show the original record');
    await page.getByRole('dialog').getByText('2020-01-06T03:20:00.000Z').first().waitFor();
    await page.keyboard.press('Escape');

    await posts.press('Export');
    await page.getByLabel('JSON lines').check();
    const download = page.waitForEvent('download');
    await posts.press('Export 3 posts');
    const lines = readFileSync(await (await download).path(), 'utf8')
      .trim()
      .split('\n');
    expect(lines.map((line) => JSON.parse(line).id)).toEqual(['101', '201', '301']);

    await page.reload();
    await posts.count('3 posts');
    await posts.box.click();
    await page.getByRole('option', { name: 'tsunami' }).waitFor();

    await app.server.stop();
    const theCase = await Case.open(caseDir);
    const logged = await theCase.all<{ details: string }>(
      sql`FROM log WHERE action = 'search' ORDER BY id`,
    );
    await theCase.close();
    expect(
      logged.map(({ details }) => JSON.parse(details)).map(({ query, posts }) => [query, posts]),
    ).toEqual([
      ['tsunami', 0],
      ['fire', 120],
      ['fire', 3],
    ]);
  },
);

browserTest('the list reaches every post, and the timeline brushes and zooms', async () => {
  const { app, page, posts } = await openPosts();
  const list = page.getByRole('group', { name: 'List of posts' });
  await list.press('End');
  await posts.row(textOf(POSTS - 1)).waitFor();
  await page.getByLabel('Go to row').fill('6002');
  await page.keyboard.press('Enter');
  await page.getByText(/^Rows 6,002–/).waitFor();
  await posts.row(textOf(6001)).waitFor();
  // Scrolling to the end of the rows that are laid out goes on into the next ones.
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await posts.row(textOf(8003)).waitFor();

  const timeline = page.getByRole('img', { name: 'Timeline: Posts per 1 h' });
  await timeline.locator('.bars .point').first().waitFor({ state: 'attached' });
  const { x, y } = (await timeline.boundingBox())!;
  await page.mouse.move(x + 200, y + 25);
  await page.mouse.down();
  await page.mouse.move(x + 240, y + 25, { steps: 4 });
  await page.mouse.up();
  await posts.count(/^[5-7]\d0 posts$/);
  await posts.press('Zoom into the range');
  await page.getByRole('img', { name: /Timeline: Posts per \d min/ }).waitFor();

  await app.clickMark(page.locator('.bars .point').nth(20));
  await posts.count(/^[1-5] posts?$/);

  await posts.press('Clear the time range');
  await page
    .getByRole('region', { name: 'Hashtags' })
    .getByRole('button', { name: '#alert 120' })
    .click();
  await posts.count('120 posts');
  await posts.press('Saved');
  await page.getByLabel('Save this search as').fill('Alerts');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Forget “Alerts”' }).waitFor();
  await posts.press('Clear the search');
  await posts.count('12,000 posts');
  await posts.press('Saved');
  await posts.press(/^Alerts/);
  await posts.count('120 posts');
});

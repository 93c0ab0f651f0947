import { join } from 'node:path';
import { expect } from 'vitest';
import { type AppPage, browserTest, openApp } from '../support/browser.ts';
import { archiveOf } from '../support/cases.ts';
import { afterwordJson } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { storyPosts } from './posts.ts';

/** Presses a key, and waits until the screen says that the newest saved decision is this one. */
async function press({ page }: AppPage, key: string, saved: string | RegExp) {
  await page.keyboard.press(key);
  await page.getByRole('status', { name: 'Last decision' }).getByText(saved).waitFor();
}

browserTest(
  'labels given by keyboard survive a killed app, and an undone one is gone',
  async () => {
    const caseDir = join(scratchFolder(), 'case');
    afterwordJson('import', caseDir, archiveOf(storyPosts(40)));
    afterwordJson('clusters', caseDir);
    let app = await openApp({ caseDir });
    await app.goTo('Label');
    await app.page.getByRole('button', { name: 'Relevant or not' }).click();

    await app.page.getByText('Most typical').waitFor();
    await press(app, '1', /Thread 1 .*: relevant/);
    await press(app, 'x', /Thread 2 .*: incoherent/);
    await press(app, '2', /Thread 3 .*: irrelevant/);

    await app.page.getByRole('tab', { name: 'Posts' }).click();
    const card = app.panel(/^Post$/).getByRole('article');
    const first = await card.innerText();
    await app.page.keyboard.press('n');
    await app.page.keyboard.type('asked 2 sources');
    await app.page.keyboard.press('Enter');
    await press(app, 'u', 'unsure');
    const second = await card.innerText();
    expect(second).not.toBe(first);
    await press(app, '2', 'irrelevant');
    await press(app, 'z', 'unsure');
    expect(await card.innerText()).toBe(second);
    await press(app, '1', ': relevant');

    await app.server.stop('SIGKILL');
    await app.page.close();
    app = await openApp({ caseDir });
    await app.goTo('Label');
    await app.page.getByText('Thread 4:').waitFor();
    await app.page.getByRole('tab', { name: 'Decisions' }).click();
    const decisions = app.panel('Decisions').locator('tbody tr');
    await decisions.first().waitFor();
    expect(await decisions.allInnerTexts()).toEqual(
      [
        /^One post.*: relevant[^]*Offered by svm/,
        /^One post.*: unsure[^]*asked 2 sources/,
        /^Thread 3 .*: irrelevant/,
        /^Thread 2 .*: incoherent/,
        /^Thread 1 .*: relevant/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );

    await decisions.nth(1).getByRole('button', { name: 'Change' }).click();
    await app.page.getByRole('menuitem', { name: 'irrelevant' }).click();
    await expect
      .poll(() => decisions.first().innerText())
      .toMatch(/^One post.*: irrelevant[^]*asked 2 sources/);
  },
);

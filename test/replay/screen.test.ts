import { expect } from 'vitest';
import { browserTest, openApp } from '../support/browser.ts';
import { archiveOf } from '../support/cases.ts';
import { afterwordJson } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { dayOfFires } from './streams.ts';

browserTest(
  'an analyst replays, judges events, tries other rules and measures the lead',
  async () => {
    const caseDir = scratchFolder();
    afterwordJson('import', caseDir, archiveOf(dayOfFires()));
    const app = await openApp({ caseDir });
    const { page } = app;
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    const tab = (name: string) => page.getByRole('tab', { name }).click();
    const rules = app.panel('Notification rules');
    await app.goTo('Replay');
    await button('New replay').click();
    await page.getByRole('combobox', { name: 'Profile' }).selectOption('fire');
    await button('Start replay').click();
    await rules.getByText('1 notification', { exact: true }).waitFor();

    const events = app.panel(/^Events$/);
    await events.getByRole('button', { name: /^fire/ }).click();
    await app
      .panel('Message')
      .getByText(/^RED alert for “fire”/)
      .waitFor();
    const download = page.waitForEvent('download');
    await button('Save as .eml').click();
    expect((await download).suggestedFilename()).toMatch(/\.eml$/);
    await page.getByRole('dialog').getByRole('button', { name: 'Real', exact: true }).click();
    await button('Watch it unfold').click();
    await button('Play').click();
    await app.panel('Alert words').getByText('1 notification so far').waitFor();
    await button('Pause').click();

    await tab('Alerts');
    await events.getByText('Filtered out').click();
    await events.getByText('Not notified: too few real reports').waitFor();
    await events.getByRole('button', { name: 'False' }).click();
    await events.getByRole('button', { name: 'False', pressed: true }).waitFor();
    await tab('Policy');
    await page
      .getByRole('row', { name: /no filter 2 1 1 0 0.50 1.00/ })
      .getByRole('button')
      .click();
    await rules.getByText('2 notifications').waitFor();
    await button('Keep as a run').click();
    await button('Keep as a run').waitFor({ state: 'detached' });
    await tab('Compare runs');
    await page.getByRole('row', { name: /^Precision.* 1.00 0.50$/ }).waitFor();

    await tab('Official timeline');
    await page.getByLabel('Time (UTC)').fill('2020-01-06 11:00');
    await button('Add').click();
    await app
      .panel('Lead times')
      .getByRole('row', { name: /First notification.*5\d min before the first official warning/ })
      .waitFor();

    await tab('Alerts');
    const histogram = app.panel('Alerts per event');
    await events.getByText('No such events under these rules').waitFor();
    await histogram.scrollIntoViewIfNeeded();
    // On a log scale a bar reaches far below its chart, so the mouse goes to its top.
    const bar = (await histogram.locator('.bars .point').first().boundingBox())!;
    await page.mouse.move(bar.x + bar.width / 2, bar.y + 6, { steps: 3 });
    await histogram.locator('.hovertext').waitFor();
    await page.mouse.down();
    await page.mouse.up();
    await page.getByRole('heading', { level: 1, name: 'Posts' }).waitFor();
    await page
      .getByRole('article')
      .filter({ hasText: /mixtape|striker|coach/ })
      .first()
      .waitFor();
    expect(
      await page
        .getByRole('article')
        .filter({ hasText: /highway|school|Ridge/ })
        .count(),
    ).toBe(0);
  },
);

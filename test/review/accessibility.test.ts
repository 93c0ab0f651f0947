import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { type AppPage, browserTest, openApp } from '../support/browser.ts';
import { analysed } from './support.ts';
import { type Tour, TOURS } from './tour.ts';

const OVERLAYS = '[role=dialog], [role=menu]';

/** The serious faults of one part of the page. Only colours differ in the dark. */
async function faultsIn(page: Page, part: string) {
  const faults = [];
  await page.getByRole('status', { name: 'Loading' }).first().waitFor({ state: 'detached' });
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-mantine-color-scheme=${colorScheme}]`).waitFor();
    const options = {
      iframes: false,
      resultTypes: ['violations'],
      ...(colorScheme === 'dark' && { runOnly: 'color-contrast' }),
    };
    // Plotly's marks are thousands of elements, inside what is one image to a screen reader.
    const context = { include: part, exclude: '.plot-container' };
    const { violations } = await page.evaluate(
      (asked) => window.axe.run(...asked),
      [context, options],
    );
    for (const { id, impact, nodes } of violations) {
      if (!['serious', 'critical'].includes(impact)) continue;
      faults.push(`${colorScheme}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    }
  }
  return faults;
}

function control(page: Page, name: string | RegExp) {
  if (name === 'a post') return page.getByRole('article').first();
  const scope = page.locator(`header, main, ${OVERLAYS}`);
  const [tab, button, item] = (['tab', 'button', 'menuitem'] as const).map((role) =>
    scope.getByRole(role, { name, exact: true }),
  );
  const segment = scope.getByRole('radiogroup').getByText(name, { exact: true });
  return tab.or(button).or(item).or(segment).first();
}

async function faultsOnTour(app: AppPage, screens: Tour) {
  const { page } = app;
  const overlay = page.locator(OVERLAYS).filter({ visible: true });
  const found = [];
  for (const [screen, steps] of Object.entries(screens)) {
    await app.goTo(screen);
    for (const step of steps) {
      for (const name of step) await control(page, name).click();
      await page.waitForTimeout(300);
      const isOverlaid = (await overlay.count()) > 0;
      const faults = await faultsIn(page, isOverlaid ? OVERLAYS : 'main');
      found.push(...faults.map((fault) => `${screen} ${step.join(' ')}, ${fault}`));
      if (isOverlaid) await page.keyboard.press('Escape');
      await overlay.first().waitFor({ state: 'hidden' });
    }
  }
  return found;
}

async function openForAudit(caseDir = '') {
  const app = await openApp({ caseDir });
  await app.page.getByRole('heading', { level: 1 }).waitFor();
  await app.page.evaluate(axe.source);
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await app.page.addStyleTag({ content: '* { transition: none !important }' });
  return app;
}

let sampleCase = '';

browserTest('the first screen and the sample’s Overview have no serious fault', async () => {
  const { page, server } = await openForAudit();
  expect(await faultsIn(page, 'html')).toEqual([]);
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await analysed(page);
  const faults = await faultsIn(page, 'html');
  await server.stop();
  sampleCase = join(server.home, 'Fictional sample');
  expect(faults).toEqual([]);
});

for (const screens of TOURS) {
  browserTest(`nor has any tab or dialog of ${Object.keys(screens).join(', ')}`, async () => {
    const app = await openForAudit(sampleCase);
    try {
      expect(await faultsOnTour(app, screens)).toEqual([]);
    } finally {
      await app.server.stop();
    }
  });
}

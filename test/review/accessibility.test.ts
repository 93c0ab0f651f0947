import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, openApp } from '../support/browser.ts';
import { analysed } from './support.ts';
import { TOUR } from './tour.ts';

const OVERLAYS = '[role=dialog], [role=menu]';

/** The serious faults of one part of the page. Only colours differ in the dark. */
async function faultsIn(page: Page, part: string) {
  const faults = [];
  await page.getByRole('status', { name: 'Loading' }).first().waitFor({ state: 'detached' });
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-mantine-color-scheme=${colorScheme}]`).waitFor();
    const options = {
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

browserTest('no tab or dialog has a serious accessibility fault, light or dark', async () => {
  const app = await openApp();
  const { page } = app;
  const overlay = page.locator(OVERLAYS).filter({ visible: true });
  await page.evaluate(axe.source);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addStyleTag({ content: '* { transition: none !important }' });
  await page.getByRole('button', { name: 'Try the sample' }).waitFor();
  const found = await faultsIn(page, 'html');
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await analysed(page);
  found.push(...(await faultsIn(page, 'html')));

  for (const [screen, steps] of Object.entries(TOUR)) {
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
  expect(found).toEqual([]);
});

import type { Page } from 'playwright-core';

/** Waits until the sample's analyses have all run. */
export async function analysed(page: Page) {
  await page
    .getByRole('region', { name: 'Findings' })
    .getByText(/would have/)
    .first()
    .waitFor({ timeout: 200_000 });
  await page.getByRole('status', { name: 'Analysing the case' }).waitFor({ state: 'detached' });
}

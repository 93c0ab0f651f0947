import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { expect, test, vi } from 'vitest';
import { chromiumPath, NO_BROWSER } from './chromium.ts';
import { atEnd } from './scratch.ts';
import { startServer } from './server.ts';

let browser: Browser | undefined;
let faults: string[] = [];

/** The app as an analyst meets it. */
export class AppPage {
  constructor(
    readonly page: Page,
    readonly server: Awaited<ReturnType<typeof startServer>>,
  ) {}

  async goTo(screen: string) {
    await this.page
      .getByRole('navigation')
      .getByRole('button', { name: screen, exact: true })
      .click();
    await this.page.getByRole('heading', { level: 1, name: screen }).waitFor();
  }

  panel(title: string | RegExp) {
    return this.page.getByRole('region', { name: title });
  }

  /** Clicks a button that asks for files, and gives it these. */
  async choose(button: string, ...paths: string[]) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.page.getByRole('button', { name: button }).first().click();
    await (await chooser).setFiles(paths);
  }

  /** Plotly takes its clicks on an overlay, so the mouse goes to the bar's place. */
  async clickMark(mark: Locator) {
    // A chart can still be moving as the panels above it load.
    await vi.waitFor(
      async () => {
        await mark.evaluate((element) =>
          element.closest('svg').scrollIntoView({ block: 'center' }),
        );
        const box = await mark.boundingBox();
        // On a log axis a bar reaches far below the plot.
        await this.page.mouse.move(box.x + box.width / 2, box.y + Math.min(box.height / 2, 6), {
          steps: 3,
        });
        await this.page.locator('.hoverlayer .hovertext').first().waitFor({ timeout: 3000 });
      },
      { timeout: 60_000 },
    );
    await this.page.mouse.down();
    await this.page.mouse.up();
  }
}

/** Serves a case, or an empty app, and opens it at 1280×720. */
export async function openApp(options: Parameters<typeof startServer>[0] = {}) {
  if (!browser) {
    const launched = (browser = await chromium.launch({ executablePath: chromiumPath }));
    atEnd(() => launched.close());
  }
  const server = await startServer(options);
  const { origin } = new URL(server.address);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  page.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol !== 'data:' && url.origin !== origin) faults.push(`Requested ${url}`);
  });
  await page.goto(server.address);
  return new AppPage(page, server);
}

/** A test in real Chromium. It also fails on a script error or a request that leaves the app. */
export function browserTest(name: string, run: () => Promise<void>) {
  test(name, { timeout: 300_000 }, async ({ skip }) => {
    if (!chromiumPath && process.env.CI === 'true') throw new Error(NO_BROWSER);
    if (!chromiumPath) {
      console.warn(NO_BROWSER);
      skip(NO_BROWSER);
    }
    faults = [];
    try {
      await run();
    } finally {
      for (const context of browser?.contexts() ?? []) await context.close();
    }
    expect(faults).toEqual([]);
  });
}

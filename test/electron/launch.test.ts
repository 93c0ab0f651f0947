import { existsSync } from 'node:fs';
import { _electron } from 'playwright-core';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

const hasRuntime = existsSync('node_modules/electron/path.txt');
const hasDisplay = process.platform !== 'linux' || !!process.env.DISPLAY;

test('the real desktop app opens the sample', { timeout: 300_000 }, async ({ skip }) => {
  skip(!hasRuntime || !hasDisplay, 'Needs a display and the runtime: npx install-electron');
  const app = await _electron.launch({
    args: ['.', `--user-data-dir=${scratchFolder()}`],
    env: { ...process.env, AFTERWORD_HOME: scratchFolder() },
  });
  try {
    const page = await app.firstWindow();
    await page.getByRole('button', { name: 'Try the sample' }).click();
    await page
      .getByText(/would have/)
      .first()
      .waitFor({ timeout: 200_000 });
    expect(page.url()).toBe('app://afterword/');
    expect(await page.evaluate(() => typeof require)).toBe('undefined');
  } finally {
    await app.close();
  }
});

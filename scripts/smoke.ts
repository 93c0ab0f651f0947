// Launches a packaged app and checks that it analyses the sample: tsx scripts/smoke.ts EXECUTABLE
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { withScratch } from '../bench/eval/suite.ts';

const PATIENCE_MS = 200_000;

// The fuses turn off Node's inspector, so the app is driven through Chromium's port instead.
async function debuggingAddress(log: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(log)) {
    const address = /ws:\/\/127\.0\.0\.1\S+/.exec(line);
    if (address) return address[0];
  }
  throw new Error('The app did not start.');
}

await withScratch(async (home) => {
  const app = spawn(process.argv[2], ['--remote-debugging-port=0'], {
    env: { ...process.env, AFTERWORD_HOME: home },
  });
  const exited = new Promise((done) => app.on('exit', done));
  try {
    const [context] = (
      await chromium.connectOverCDP(await debuggingAddress(app.stderr))
    ).contexts();
    const page = context.pages().at(0) ?? (await context.waitForEvent('page'));
    await page.getByRole('button', { name: 'Try the sample' }).click();
    await page
      .getByText(/would have/)
      .first()
      .waitFor({ timeout: PATIENCE_MS });
    console.log('The packaged app analysed the sample.');
  } finally {
    app.kill();
    await exited;
  }
});

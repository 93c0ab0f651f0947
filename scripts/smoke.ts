// Launches a packaged app and checks that it analyses the sample: tsx scripts/smoke.ts EXECUTABLE
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { withScratch } from '../bench/eval/suite.ts';

const PATIENCE_MS = 200_000;

// The fuses turn off Node's inspector, so the app is driven through Chromium's port instead.
function debuggingAddress(log: NodeJS.ReadableStream): Promise<string> {
  return new Promise((found, fail) => {
    createInterface(log)
      .on('line', (line) => {
        console.error(line);
        const address = /ws:\/\/127\.0\.0\.1\S+/.exec(line);
        if (address) found(address[0]);
      })
      .on('close', () => fail(new Error('The app did not start.')));
  });
}

async function analyseSample(address: string): Promise<void> {
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  const page = context.pages().at(0) ?? (await context.waitForEvent('page'));
  await page.getByRole('button', { name: 'Try the sample' }).click();
  const finding = page.getByText(/would have/).first();
  await finding.waitFor({ timeout: PATIENCE_MS });
}

await withScratch(async (home) => {
  const app = spawn(process.argv[2], ['--remote-debugging-port=0'], {
    env: { ...process.env, AFTERWORD_HOME: home },
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  const exited = once(app, 'exit');
  try {
    await analyseSample(await debuggingAddress(app.stderr));
    console.log('The packaged app analysed the sample.');
  } finally {
    // A gentler signal would have the app ask whether to quit in mid-job.
    app.kill('SIGKILL');
    await exited;
  }
});

import { existsSync } from 'node:fs';
import which from 'which';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  `${process.env.ProgramFiles}\\Google\\Chrome\\Application\\chrome.exe`,
];

export const NO_BROWSER =
  'The browser tests need Chromium or Chrome: install one (apt install chromium), or set CHROME_PATH.';

export const chromiumPath = [
  process.env.CHROME_PATH,
  ...COMMANDS.map((command) => which.sync(command, { nothrow: true })),
  ...INSTALLED,
].find((path) => path && existsSync(path)) as string | undefined;

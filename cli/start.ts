import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { describeError } from '../core/errors.ts';
import { builtPath } from '../core/installation.ts';
import { DEFAULT_PORT } from './serve/command.ts';
import { warn } from './terminal.ts';

const RUNTIME_PATIENCE_MS = 300_000;

/** Electron's package fetches its runtime when first asked for it, and is noisy when it cannot. */
function findElectron(): string | undefined {
  const ask = `console.log(require(${JSON.stringify(createRequire(import.meta.url).resolve('electron'))}))`;
  const { status, stdout } = spawnSync(process.execPath, ['-e', ask], {
    encoding: 'utf8',
    timeout: RUNTIME_PATIENCE_MS,
  });
  return status === 0 ? stdout.trim().split('\n').at(-1) : undefined;
}

/** Runs the desktop app to its end, or returns why it could not. */
function runDesktop(): string | undefined {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return 'There is no display';
  const electron = findElectron();
  if (!electron) return 'The Electron runtime is not available';
  const { status } = spawnSync(electron, [dirname(builtPath())], { stdio: 'inherit' });
  return status === 0 ? undefined : 'Electron could not run';
}

/** What `npm start` runs. */
async function start(): Promise<void> {
  const obstacle = runDesktop();
  if (obstacle === undefined) return;
  warn(`${obstacle}, so Afterword is served on this machine instead. Open this in a browser:`);
  const { serveApp } = await import('./serve/server.ts');
  await serveApp({ port: DEFAULT_PORT }, console.log);
}

start().catch((error) => {
  warn(`afterword: ${describeError(error)}`);
  process.exitCode = 1;
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { CLI } from './cli.ts';
import { atEnd, scratchFolder } from './scratch.ts';

/** Starts `afterword serve` on a free port. */
export async function startServer({ caseDir = '', home = scratchFolder() } = {}) {
  const args = [CLI, 'serve', ...(caseDir ? [caseDir] : []), '--port', '0', '--home', home];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    server.kill(signal);
    await exited;
  };
  atEnd(stop);
  for await (const address of createInterface(server.stdout)) return { address, home, stop };
  throw new Error('afterword serve did not start');
}

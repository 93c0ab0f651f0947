import { spawnSync } from 'node:child_process';
import { CLI } from './cli.ts';

/** Whether this system lets a test have its own mounts and its own, empty network. */
export const hasNamespaces = spawnSync('unshare', ['-rmn', 'true']).status === 0;

/** Runs a shell script there. It has an `afterword` function, and `args` as $1, $2 and so on. */
export function inNamespace(script: string, ...args: string[]) {
  const prelude = 'afterword() { "$NODE" "$CLI" "$@"; }';
  return spawnSync('unshare', ['-rmn', 'sh', '-c', `${prelude}\n${script}`, 'sh', ...args], {
    encoding: 'utf8',
    env: { ...process.env, NODE: process.execPath, CLI },
  });
}

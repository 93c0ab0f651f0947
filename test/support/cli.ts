import { spawnSync } from 'node:child_process';
import { builtPath } from '../../core/installation.ts';

export const CLI = builtPath('cli.cjs');

/** Runs the built command. */
export function afterword(...args: string[]) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** The --json result of a command that must succeed. */
export function afterwordJson(...args: string[]) {
  const { status, stdout, stderr } = afterword(...args, '--json');
  if (status !== 0) throw new Error(`afterword ${args.join(' ')} exited ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

import { spawnSync } from 'node:child_process';
import { builtPath } from '../../core/installation.ts';

export interface Cost {
  seconds: number;
  megabytes: number;
  stdout: string;
}

/** Runs a whole process under GNU time, for its wall time and peak memory. */
export function measure(command: string[], env = process.env): Cost {
  const { status, stdout, stderr, error } = spawnSync('time', ['-f', '%e %M', ...command], {
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
    env,
  });
  if (error) throw new Error(`The benchmarks need GNU time on the PATH (${error.message})`);
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  const [seconds, kilobytes] = (stderr.trim().split('\n').at(-1) ?? '').split(' ').map(Number);
  return { seconds, megabytes: Math.round(kilobytes / 1024), stdout };
}

export function afterword(...args: string[]): Cost {
  return measure([process.execPath, builtPath('cli.cjs'), ...args]);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The median time and the highest peak of several runs. */
export function typical(costs: Omit<Cost, 'stdout'>[]): Omit<Cost, 'stdout'> {
  return {
    seconds: median(costs.map(({ seconds }) => seconds)),
    megabytes: Math.max(...costs.map(({ megabytes }) => megabytes)),
  };
}

export function printRow(...cells: (string | number)[]): void {
  const shown = cells.map((cell) => (typeof cell === 'number' ? +cell.toFixed(2) : cell));
  console.log(`| ${shown.join(' | ')} |`);
}

export function printHeading(title: string, ...columns: string[]): void {
  console.log(`\n## ${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}

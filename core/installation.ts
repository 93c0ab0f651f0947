import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export { version } from '../package.json';

// This file sits one level below the package root, in core/ as in dist/.
const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** The path of a shipped data file. */
export function resourcePath(...parts: string[]): string {
  return join(root, 'resources', ...parts);
}

/** The path of a built file. */
export function builtPath(...parts: string[]): string {
  return join(root, 'dist', ...parts);
}

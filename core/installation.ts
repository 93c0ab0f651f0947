import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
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

/** Changes when a shipped model is rebuilt. It goes by sizes, as it is only needed to name a cause. */
export function shippedModelsMark(): string {
  const files = readdirSync(resourcePath('models')).sort();
  const sizes = files.map((name) => statSync(resourcePath('models', name)).size);
  return createHash('sha256').update(sizes.join()).digest('hex').slice(0, 8);
}

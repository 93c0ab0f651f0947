import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll } from '@electron/asar';
import { Arch, build, Platform } from 'electron-builder';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

/** Packs the app around a stand-in for Electron's binary, so that nothing is downloaded. */
async function pack() {
  const [stub, output] = [scratchFolder(), scratchFolder()];
  mkdirSync(join(stub, 'resources'));
  writeFileSync(join(stub, 'electron'), '');
  await build({
    targets: Platform.LINUX.createTarget('dir', Arch[process.arch]),
    config: { electronDist: stub, electronFuses: null, directories: { output } },
  });
  return join(
    output,
    readdirSync(output).find((name) => name.endsWith('unpacked')),
    'resources',
  );
}

test.runIf(process.platform === 'linux')(
  'the packed app, outside the checkout, analyses the sample and serves its page',
  { timeout: 400_000 },
  async () => {
    const [resources, app] = [await pack(), scratchFolder()];
    const native = readdirSync(join(resources, 'app.asar.unpacked'), { recursive: true }).join();
    expect(native).toMatch(/libduckdb\.so/);
    const licences = readFileSync(join(resources, 'licences', 'core.md'), 'utf8');
    for (const notice of ['papaparse', 'CrisisLex', 'SIL OPEN FONT LICENSE', 'Kevin Atkinson']) {
      expect(licences).toContain(notice);
    }
    expect(existsSync(join(resources, 'docs', 'first-review.md'))).toBe(true);

    extractAll(join(resources, 'app.asar'), app);
    // The .deb cannot be built without one.
    expect(JSON.parse(readFileSync(join(app, 'package.json'), 'utf8')).homepage).toBeTruthy();
    const printed = execFileSync(
      process.execPath,
      ['--import', 'tsx', join(import.meta.dirname, 'run-packed.cjs'), app],
      { encoding: 'utf8', env: { ...process.env, AFTERWORD_HOME: scratchFolder() } },
    );
    const { posts, hazard, findings, script } = JSON.parse(printed);
    expect([hazard, script]).toEqual(['wildfire', 200]);
    expect(posts).toBeGreaterThan(28_000);
    expect(findings.map(({ id }) => id).join()).toContain('alerts');
  },
);

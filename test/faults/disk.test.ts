import { describe, expect, test } from 'vitest';
import { archiveOf } from '../support/cases.ts';
import { hasNamespaces, inNamespace } from '../support/namespaces.ts';
import { scratchFolder } from '../support/scratch.ts';

const small = archiveOf(['Smoke on the ridge', 'Roads are closed']);
const large = archiveOf(
  Array.from({ length: 30_000 }, (_, row) => `Report number ${row} of flooding`),
  'large.csv',
);

/** Makes a case on a small disk of its own, runs `steps`, and checks what is left. */
function onSmallDisk(steps: string) {
  const script = `mount -t tmpfs -o size=64m none "$1" && afterword import "$1/case" "$2" >/dev/null 2>&1
    ${steps}
    afterword search "$1/case" --count && afterword verify "$1/case" >/dev/null && echo verified`;
  return inNamespace(script, scratchFolder(), small, large);
}

describe.runIf(hasNamespaces)('on a disk that fails', () => {
  // With less room the copy of the source fails; with more, the database does.
  test.each([0, 500, 3000])('an import into %i free kB says so and loses nothing', (free) => {
    const { stdout, stderr } = onSmallDisk(`
      cat /dev/zero > "$1/filler" 2>/dev/null; truncate -s -${free}K "$1/filler"
      afterword import "$1/case" "$3"; echo "status $?"; rm "$1/filler"`);
    expect(stderr).toMatch(/^afterword: .*the disk is full.*\n$/);
    expect(stdout).toBe('status 1\n2\nverified\n');
  });

  test('a read-only folder is named', () => {
    const { stdout, stderr } = onSmallDisk(`
      mount -o remount,ro,bind "$1"
      afterword import "$1/case" "$3"; afterword import "$1/new" "$3"
      mount -o remount,rw,bind "$1"`);
    expect(stderr).toMatch(/^afterword: .*case.*read-only.*\nafterword: .*new.*read-only.*\n$/);
    expect(stdout).toBe('2\nverified\n');
  });
});

import type { ImportSummary } from '../../core/archive/import.ts';
import { describeTally, skippedInAll } from '../../core/present/archive/tally.ts';
import { countOf } from '../../core/present/format.ts';
import { warn } from '../terminal.ts';

const NAMED_PASSED_OVER = 10;

/** Says on stderr what an import assumed, mended or left out. */
export function warnOfImport({ files, passedOver, excluded }: ImportSummary): void {
  for (const file of files) {
    const skipped = skippedInAll(file);
    if (skipped > 0)
      warn(`${file.name}: skipped ${countOf(skipped, 'record')}, which "afterword skipped" lists.`);
    for (const note of file.notes) warn(`${file.name}: ${note}`);
  }
  for (const { name, reason } of passedOver.slice(0, NAMED_PASSED_OVER)) {
    warn(`${name} was passed over: ${reason}.`);
  }
  if (excluded > 0) warn(`The case's exclusions keep out ${countOf(excluded, 'new post')}.`);
  const more = passedOver.length - NAMED_PASSED_OVER;
  if (more > 0) warn(`Passed over too: ${countOf(more, 'more file')}. --json lists them.`);
}

export function describeImport({ files, posts }: ImportSummary): string[] {
  return [
    ...files.map((file) => `${file.name} (${file.format}): ${describeTally(file)}`),
    `The case holds ${countOf(posts, 'post')}.`,
  ];
}

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureExtracted } from '../../../core/facts/extract.ts';
import { infoboxOf } from '../../../core/facts/infobox/infobox.ts';
import { hazardOf } from '../../../core/hazards/guess.ts';
import { quietJob } from '../../../core/jobs/job.ts';
import type { InfoboxRow } from '../../../core/present/facts/infobox.ts';
import { type Row, withImported } from '../suite.ts';
import { DEVELOPMENT } from './numbers.ts';

const TARGET = 0.85;

function archiveOf(data: string, event: string): string {
  const idrisi = join(data, 'idrisi', `${event}.jsonl`);
  if (existsSync(idrisi)) return idrisi;
  return join(data, 'crisislex', 'data', 'CrisisLexT26', event, `${event}-tweets_labeled.csv`);
}

function infoboxRows(path: string): Promise<InfoboxRow[]> {
  return withImported([path], async (theCase) => {
    await ensureExtracted(theCase, quietJob());
    return (await infoboxOf(theCase, (await hazardOf(theCase)).name)).rows;
  });
}

/** Whole archives, with the hazard guessed. The baseline is the paper's rule: the most frequent value. */
export async function* rangeRows(data: string): AsyncGenerator<Row> {
  const events = JSON.parse(readFileSync(join(data, 'facts', 'infobox.json'), 'utf8')) as Record<
    string,
    Record<string, string | [number, number]>
  >;
  const outcomes: { event: string; ours: boolean; paper: boolean }[] = [];
  for (const [event, ranges] of Object.entries(events)) {
    const rows = await infoboxRows(archiveOf(data, event));
    for (const [name, range] of Object.entries(ranges)) {
      if (typeof range === 'string') continue;
      const row = rows.find(({ attribute }) => attribute === name);
      const holds = (value: unknown): boolean =>
        Number(value) >= range[0] && Number(value) <= range[1];
      outcomes.push({ event, ours: holds(row?.lead?.value), paper: holds(row?.commonest.value) });
    }
  }
  const heldOut = outcomes.filter(({ event }) => !DEVELOPMENT.test(event));
  for (const [part, counted] of [
    ['the 6 other than development events', heldOut],
    ['all 10 events', outcomes],
  ] as const) {
    const share = (rule: 'ours' | 'paper'): number =>
      counted.filter((outcome) => outcome[rule]).length / counted.length;
    const test = `Infobox values in range, ${part} (${counted.length} ranges)`;
    yield {
      test,
      measure: 'share',
      baseline: share('paper'),
      ours: share('ours'),
      target: TARGET,
      met: share('ours') >= TARGET,
    };
  }
}

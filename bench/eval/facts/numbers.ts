import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { sql } from '../../../core/case/sql.ts';
import { ensureExtracted } from '../../../core/facts/extract.ts';
import { quietJob } from '../../../core/jobs/job.ts';
import { readJsonLines } from '../datasets.ts';
import { type Row, withImported, withScratch } from '../suite.ts';
import { Tally } from './tally.ts';

interface Figure {
  attribute: string;
  value: number;
}

interface LabelledPost {
  id: string;
  event: string;
  text: string;
  facts: Figure[];
}

const TARGET = 0.9;
const TOLERANCE = 0.01;
/** The rules were written with these events' labels in view, and never with the others'. */
export const DEVELOPMENT = /Colorado_wildfires|Guatemala|West_Texas|irma/;

const isRight = (found: Figure, wanted: Figure): boolean =>
  found.attribute === wanted.attribute &&
  Math.abs(found.value - wanted.value) <= TOLERANCE * wanted.value;

function extractFrom(posts: LabelledPost[]): Promise<(Figure & { id: string })[]> {
  return withScratch(async (dir) => {
    const path = join(dir, 'posts.csv');
    await writeFile(path, Papa.unparse(posts.map(({ id, text }) => ({ id, text }))));
    return withImported([path], async (theCase) => {
      await ensureExtracted(theCase, quietJob());
      return theCase.all(sql`SELECT id, attribute, value FROM post_facts JOIN posts USING (seq)`);
    });
  });
}

/** Each event's labelled posts are imported as a case. Attributes that have no labels are left out. */
export async function* numberRows(data: string): AsyncGenerator<Row> {
  const posts = readJsonLines<LabelledPost>(join(data, 'facts', 'facts.jsonl'));
  const labelled = new Set(posts.flatMap(({ facts }) => facts.map(({ attribute }) => attribute)));
  const [all, development, heldOut] = [new Tally(), new Tally(), new Tally()];
  for (const name of new Set(posts.map(({ event }) => event))) {
    const ofEvent = posts.filter(({ event }) => event === name);
    const figures = (await extractFrom(ofEvent)).filter(({ attribute }) => labelled.has(attribute));
    for (const { id, facts } of ofEvent) {
      const found = figures.filter((figure) => figure.id === id);
      for (const tally of [all, DEVELOPMENT.test(name) ? development : heldOut])
        tally.add(found, facts, isRight);
    }
  }
  for (const [part, { f1 }] of [
    ['6 held-out events', heldOut],
    ['4 development events', development],
    ['all 10 events', all],
  ] as const) {
    yield {
      test: `Numeric facts per post, ${part}`,
      measure: 'F1',
      paper: 0.52,
      ours: f1,
      target: TARGET,
      met: f1 >= TARGET,
    };
  }
}

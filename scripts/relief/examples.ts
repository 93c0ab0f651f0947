/**
 * What the labelling queue's `relief` model learns from. labelled.csv lists posts of CrisisLex and
 * IDRISI by id. They are model-labelled, each with the first of `RELIEF_LABELS` that fits.
 */
import { join } from 'node:path';
import { readEvents, readTable } from '../../bench/eval/datasets.ts';
import { type Design, distinct } from '../models/design.ts';
import type { Example } from '../models/examples.ts';

const RELIEF_LABELS = {
  need: 'Named goods, staff or services are asked for, short or lacking. Money alone is no need.',
  goods: 'Food, water, tents, medicine or other supplies are offered, sent or handed out.',
  service: 'A shelter, a team, transport, power or a connection is offered, sent or restored.',
  money: 'Money is asked for, raised, pledged or given.',
  response: 'Aid, rescue or volunteering, with no resource named.',
  other: 'Anything else.',
};

/** The cost was chosen by the queue's recall on HumAID. */
export const RELIEF_DESIGN: Design = {
  labels: Object.keys(RELIEF_LABELS),
  recipe: { cost: 0.1, fewestPosts: 3 },
};

export function reliefExamples(data: string): (Example & { event: string })[] {
  const posts = new Map(
    [...readEvents(data)].flatMap(([event, ofEvent]) =>
      ofEvent.map(({ id, text }) => [id, { text, event }]),
    ),
  );
  const examples = readTable(join(import.meta.dirname, 'labelled.csv')).map(({ id, label }) => {
    const post = posts.get(id);
    if (!post) throw new Error(`The post ${id} is not in the data`);
    return { ...post, label };
  });
  return distinct(examples);
}

import { readKnownNames } from '../../../core/places/tagger/known-names.ts';
import { PlaceTagger } from '../../../core/places/tagger/place-tagger.ts';
import { TextReader } from '../../../core/places/tagger/text-reader.ts';
import { surveyUsage } from '../../../core/places/tagger/usage.ts';
import { placeExamples, trainPlaceTagger } from '../../../scripts/facts/place-training.ts';
import type { Row } from '../suite.ts';
import { readIdrisi } from './idrisi.ts';
import { Tally } from './tally.ts';

const TARGET = 0.85;
/** The features and settings were chosen on these events. */
const DEVELOPMENT = /^(canada|hurricane_florence|kaikoura|kerala|puebla)/;

/** Scores each event with a tagger that learned from the others. A mention must match exactly. */
export function* placeRows(data: string): Generator<Row> {
  const events = readIdrisi(data);
  const names = readKnownNames();
  const examples = placeExamples(events, names);
  const [all, untouched] = [new Tally(), new Tally()];
  events.forEach(({ name, posts }, held) => {
    const weights = trainPlaceTagger(examples.filter(({ event }) => event !== held));
    const texts = posts.map(({ text }) => text);
    const tagger = new PlaceTagger({ names, weights }, surveyUsage(texts, new TextReader(names)));
    for (const { text, location_mentions: wanted } of posts) {
      if (!wanted) continue;
      const mentions = tagger.tag(text).filter(({ inHashtag }) => !inHashtag);
      for (const tally of DEVELOPMENT.test(name) ? [all] : [all, untouched]) {
        tally.add(
          mentions,
          wanted,
          ({ start, stop }, gold) => text.slice(start, stop) === gold.text,
        );
      }
    }
  });
  for (const [test, { f1 }] of [
    ['Place mentions, each of 15 events held out', all],
    ['Place mentions, the 10 events not used in development', untouched],
  ] as const) {
    yield { test, measure: 'F1', paper: 0.9, ours: f1, target: TARGET, met: f1 >= TARGET };
  }
}

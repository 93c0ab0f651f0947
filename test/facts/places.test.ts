import { expect, test } from 'vitest';
import { probable, resolve } from '../../core/places/tasks.ts';
import { tagger } from './reading.ts';

test.each([
  ['Roads are cut in Port Macquarie and near Taree', ['Port Macquarie', 'Taree']],
  ["Aid is reaching Nepal's villages from the U.S. today", ['Nepal', 'U.S.']],
  ['😢 thinking of everyone in #PuertoRico', ['PuertoRico']],
  ['Stay safe #OttawaFlood #prayfornepal #nswfires', ['Ottawa', 'nepal', 'nsw']],
  ['The police did their best for all of us', []],
  ['Watching #HurricaneFlorence tonight', []],
])('places in "%s"', (text, names) => {
  expect(tagger.tag(text).map(({ start, stop }) => text.slice(start, stop))).toEqual(names);
});

test('the other places of a case settle a name with several meanings', () => {
  const meaning = (others: string[]) => {
    const texts = [...others, ...others, ...others].map(
      (place) => `Roads are closed in ${place} tonight`,
    );
    return probable({ groups: [['Homes are burning in Perth tonight'], texts], local: [] })[0][0]
      .name;
  };
  expect(meaning(['Scotland', 'Dundee', 'Edinburgh', 'Aberdeen'])).toBe(
    'Perth, Scotland, United Kingdom',
  );
  expect(meaning(['Australia', 'Fremantle', 'Bunbury', 'Mandurah'])).toBe(
    'Perth, Western Australia, Australia',
  );
});

test('the end of a more used region’s name is not put abroad', () => {
  const mention = Object.entries({ 'New Jersey': 50, Jersey: 10, Cuba: 10 }).map(
    ([text, posts]) => ({ text, posts }),
  );
  const { readings } = resolve({ mention, profile: [], geotag: [], local: [], usages: new Map() });
  expect(readings.map(({ place }) => place)).toEqual(['New Jersey, United States', 'Cuba']);
});

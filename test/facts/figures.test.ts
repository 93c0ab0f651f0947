import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { factsOf, valuesOf } from './reading.ts';

const reads = (cases: [text: string, values: string][]) =>
  test.each(cases)('%s', (text, values) => expect(valuesOf(text)).toBe(values));

describe('the examples of the paper, reworded', () => {
  reads([
    ['Death toll climbs to 214 in Honduras after Tropical Storm Mona', 'deaths=214'],
    [
      'Nevada battles to hold blaze: inferno swallows 90,000 acres... http://x.test/a',
      'area_burned_ha=36421.71',
    ],
    [
      'Two men are held over an Oregon wildfire that has burned 2,400 acres (970 ha)',
      'area_burned_ha=971.25',
    ],
    ['Northern Idaho wildfire is 64% contained', 'containment_pct=64'],
    [
      '#USGS M 2.3 - 6km N of Ferndale, California: Time 2020-03-01 04:12:00 UTC',
      'magnitude=2.3 epicentre=6 km N of Ferndale time=04:12 UTC',
    ],
    [
      'Mag: 4 - Depth: 95 km - UTC 6:41 PM - Arequipa, Peru - EMSC',
      'magnitude=4 depth_km=95 time=18:41 UTC',
    ],
  ]);
});

describe('a size that is only supposed', () => {
  reads([
    ['What if Mona turned out a category 5 hurricane', ''],
    ['I would rather sit through a category 4 hurricane than this lecture', ''],
    ['Leave now if you can, Mona is a category 3 hurricane', 'storm_category=3'],
  ]);
});

describe('numbers as people write them', () => {
  reads([
    ['Twenty-five people were killed and two hundred and six injured', 'deaths=25 injured=206'],
    ['10k evacuated, 1.2 million without power', 'evacuated=10000 without_power=1200000'],
    ['half a million people displaced, a dozen missing', 'evacuated=500000 missing=12'],
    [
      'Over 3 lakh people evacuated and 1,20,000 houses damaged',
      'evacuated=300000 homes_damaged=120000',
    ],
    ['Sismo de magnitud 6,8 deja 1.200 heridos', 'magnitude=6.8 injured=1200'],
    ['A 6.4M quake', 'magnitude=6.4'],
    ['Mona is now a Cat4 with 140mph winds', 'storm_category=4 wind_speed_kmh=225.31'],
    ['The fire covers 3 square miles', 'area_burned_ha=777'],
    ['8 inches of rain fell overnight', 'rainfall_mm=203.2'],
    ['2000 homes destroyed', 'homes_destroyed=2000'],
  ]);

  test.each([
    ['at least 12 dead', 12, 'at least'],
    ['40+ injured', 40, 'at least'],
    ['nearly 300 missing', 300, 'about'],
    ['5-15 dead', 5, 'to 15'],
    ['between 2 and 3 million people evacuated', 2e6, 'to 3000000'],
    ['70 feared dead', 70, 'feared'],
  ])('%s keeps its bound', (text, value, bound) => {
    expect(factsOf(text)).toMatchObject([{ value, bound }]);
  });
});

describe('each figure finds its own name', () => {
  reads([
    ['Blast kills 9 injures 41', 'deaths=9 injured=41'],
    ['9 killed 41 injured', 'deaths=9 injured=41'],
    ['Dead: 9 Injured: 41 Missing: 3', 'deaths=9 injured=41 missing=3'],
    ['The toll from the landslide that buried the market has risen to 88', 'deaths=88'],
    ['14 people, including 3 children, died', 'deaths=14'],
    ['900 homes damaged, 120 destroyed', 'homes_damaged=900 homes_destroyed=120'],
    ['It has burned 500 hectares and 30 homes', 'area_burned_ha=500 homes_destroyed=30'],
    ['60 homes and shops destroyed', 'homes_destroyed=60'],
    ['Six people living near the old paper mill died', 'deaths=6'],
    ['4 hikers missing', 'missing=4'],
  ]);
});

describe('what is no fact of this event', () => {
  test.each([
    'Evacuated residents can return on March 14',
    'Missing someone? Call 555-201-7788',
    '$5 million lost, homes destroyed',
    'Highway 14 evacuated',
    'Two cars on I-95 destroyed',
    'Her 9-year-old son is missing',
    'Police say it is not true that 70 died',
    'The toll is not 16',
    'The storm could kill 1,000 people',
    'Mona is expected to become a Category 5',
    'The 1974 flood killed 16 people',
    '30 years ago a fire here destroyed 200 homes',
    'Katrina killed 1,800 people',
    '400 cattle drowned',
    '300 homes threatened',
    '3 earthquakes today',
    'No one died',
    'The train was doing 82 mph',
    'Flood kills at least 1…',
  ])('%s', (text) => expect(valuesOf(text)).toBe(''));

  test('a figure nearer to another kind of event is set aside', () => {
    const facts = factsOf('Hurricane leaves 4 dead here. Far to the south, 90 died in a quake');
    expect(facts.map(({ value, isAside }) => [value, isAside])).toEqual([
      [4, false],
      [90, true],
    ]);
  });
});

describe('values that are no numbers', () => {
  reads([
    ['The quake struck at 3:20 a.m. on August 9', 'date=9 Aug time=03:20'],
    ['The shaking lasted about 40 seconds', 'duration=40 s'],
    ['Tsunami warning issued for the coast', 'tsunami_warning=issued'],
    ['There is no tsunami threat', 'tsunami_warning=none'],
    ['Tsunami warning has been cancelled', 'tsunami_warning=lifted'],
    ['Mona will hit at 4:00 pm', ''],
  ]);
});

test('a figure keeps its place, its source and its words', () => {
  const text = 'RT @desk: Mona leaves 52 dead in Haiti and 11 dead in Cuba, police say';
  const facts = factsOf(text).map(({ place, source, start, stop }) => [
    text.slice(start, stop),
    place,
    source,
  ]);
  expect(facts).toEqual([
    ['52 dead', 'Haiti', 'police'],
    ['11 dead', 'Cuba', 'police'],
  ]);
});

test('any jumble of words gives facts that lie inside it', () => {
  const words = `dead toll kills 12 7.1 two a half million - : , ( ) and to of including at least homes
    mph quake M 😢 #x @y RT km N lasted struck May 3:20 tsunami warning between from % constructor`;
  const jumble = fc.array(fc.constantFrom(...words.split(/\s+/)), { maxLength: 14 });
  fc.assert(
    fc.property(jumble, fc.constantFrom(' ', ''), (parts, space) => {
      const text = parts.join(space);
      const outside = factsOf(text).filter(
        ({ start, stop }) => start < 0 || start >= stop || stop > text.length,
      );
      expect(outside).toEqual([]);
    }),
    { numRuns: 3000 },
  );
});

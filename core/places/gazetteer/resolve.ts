import type { Layer } from '../../present/facts/layers.ts';
import type { LocalPlace, Place } from '../place.ts';
import { namesFire, type Usages } from '../tagger/usage.ts';
import { type Entry, Gazetteer } from './gazetteer.ts';
import { Geography, type Name, SIZEABLE } from './geography.ts';
import { nameKey, shownName, withoutTitle } from './name-key.ts';
import { townFinder } from './nearest-town.ts';

/** A name, a profile location or a geotag's square, as written, and how many posts have it. */
export interface Written {
  text: string;
  posts: number;
}

export interface Unresolved {
  mention: Written[];
  profile: Written[];
  geotag: (Written & { lat: number; lon: number })[];
  local: LocalPlace[];
  usages: Usages;
}

export interface Resolved {
  readings: { layer: Layer; text: string; place: string }[];
  places: Place[];
}

const COMPASS = /^(?:(?:north|south)?(?:east|west)?(?:ern)?|central|downtown|greater|metro)[ -]/i;

/** The keys under which to look a name up, the most exact first. */
function spellingsOf(text: string): string[] {
  const plain = text.replace(COMPASS, '');
  return [text, withoutTitle(text), plain, plain.replace(/s$/, '')].map(nameKey);
}

/** "Napa, CA" and "Napa CA" both give the town and then its state. */
function partsOf(profile: string): string[] {
  return profile.split(/[,/|]| - | (?=[A-Z]{2,3}\.?$)/).filter((part) => nameKey(part) !== '');
}

function idOf(entry: Entry): string {
  return [entry, entry.region, entry.country]
    .flatMap((part) => (part ? shownName(part.name) : []))
    .join(', ');
}

function placeOf(entry: Entry): Place {
  const { kind } = entry;
  const region = kind === 'region' ? entry : entry.region;
  const country = kind === 'country' ? entry : entry.country;
  const [lat, lon] = [entry.lat, entry.lon].map((degrees) => Number(degrees.toFixed(4)));
  return {
    id: idOf(entry),
    name: shownName(entry.name),
    kind,
    region: region ? idOf(region) : null,
    country: country?.name ?? null,
    lat,
    lon,
  };
}

/** A position that is near no town, named by its degrees. */
function openCountry(lat: number, lon: number): Entry {
  const name = `${Math.abs(lat).toFixed(0)}°${lat < 0 ? 'S' : 'N'} ${Math.abs(lon).toFixed(0)}°${lon < 0 ? 'W' : 'E'}`;
  return { name, kind: 'area', lat, lon, population: 0 };
}

function readProfile(parts: Entry[][], geography: Geography): Entry | undefined {
  const [first = [], ...wider] = parts;
  const around = wider.flat();
  const inside = first.filter(({ region, country }) =>
    around.some((entry) => entry === region || entry === country),
  );
  if (inside.length > 0) return inside.toSorted((a, b) => b.population - a.population)[0];
  const divisions = around.filter(({ kind }) => kind === 'region' || kind === 'country');
  if (divisions.length > 0) return geography.choose(divisions);
  // People write anything here, so a name on its own must be that of a sizeable place.
  return geography.choose(
    first.filter(({ kind, population }) => kind === 'country' || population >= SIZEABLE),
  );
}

/** Resolves a case's names and positions together, so that each helps to settle the others. */
export function resolvePlaces({ mention, profile, geotag, local, usages }: Unresolved): Resolved {
  const written = [
    ...mention.map(({ text }) => text),
    ...profile.flatMap(({ text }) => partsOf(text)),
  ];
  if (written.length + geotag.length === 0) return { readings: [], places: [] };
  const wanted = new Set(written.flatMap(spellingsOf));
  const gazetteer = new Gazetteer((key) => wanted.has(key));
  const listedTownNear = townFinder(local.length > 0 ? gazetteer.towns : []);
  for (const place of local) gazetteer.addLocal(place, listedTownNear(place.lat, place.lon));
  const townNear = townFinder(geotag.length > 0 ? gazetteer.towns : []);
  const keyOf = (text: string): string =>
    spellingsOf(text).find((key) => gazetteer.byKey.has(key)) ?? '';
  const entriesOf = (text: string): Entry[] => gazetteer.byKey.get(keyOf(text)) ?? [];

  const readings: Resolved['readings'] = [];
  const places = new Map<string, Place>();
  const note = (layer: Layer, text: string, entry: Entry | undefined): void => {
    if (!entry) return;
    const place = placeOf(entry);
    readings.push({ layer, text, place: place.id });
    if (!places.has(place.id)) places.set(place.id, place);
  };

  const geography = new Geography();
  for (const { text, posts, lat, lon } of geotag) {
    const town = townNear(lat, lon);
    geography.add(town, posts);
    note('geotag', text, town ?? openCountry(lat, lon));
  }
  const names = new Map<string, Name>();
  for (const { text, posts } of mention) {
    names.set(keyOf(text), {
      entries: entriesOf(text),
      mustBeNear: namesFire(text, usages),
      posts: posts + (names.get(keyOf(text))?.posts ?? 0),
    });
  }
  geography.settle([...names.values()]);
  for (const { text } of mention) note('mention', text, names.get(keyOf(text))?.chosen);
  for (const { text } of profile)
    note('profile', text, readProfile(partsOf(text).map(entriesOf), geography));
  return { readings, places: [...places.values()] };
}

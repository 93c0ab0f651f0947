import { AU, CA, US } from 'country-region-data';
import type { LocalPlace, Place } from '../place.ts';
import {
  readAdditions,
  readDistricts,
  readDistrictTowns,
  readRegions,
  readTowns,
} from './geonames.ts';
import { keysOf, nameKey } from './name-key.ts';

/** A place that a name could mean. */
export interface Entry {
  name: string;
  kind: Place['kind'];
  lat: number;
  lon: number;
  /** For a division, that of its listed towns. */
  population: number;
  country?: Entry;
  region?: Entry;
}

const LANGUAGES = ['en', 'es', 'pt', 'fr', 'it', 'de'];
/** Districts come without populations, so each listed town counts for this many people. */
const PEOPLE_PER_TOWN = 8000;
/** The analyst's places count as large towns, so that they win over the villages around them. */
const LOCAL_POPULATION = 100_000;
const AREA_POPULATION = 5_000_000;

/** A town is known among the additions as in "US.NY New York City". */
const nameAfterCode = (key: string): string => key.slice(key.indexOf(' ') + 1);

/** The countries, regions, districts and towns of the world, by the keys of their names. */
export class Gazetteer {
  readonly byKey = new Map<string, Entry[]>();
  readonly towns: Entry[] = [];
  private readonly byCode = new Map<string, Entry>();
  private readonly additions = readAdditions();

  /** Indexes only the keys that are `wanted`, which saves most of the time and memory. */
  constructor(private readonly wanted: (key: string) => boolean = () => true) {
    this.addRegions();
    this.addTowns();
    this.addDistricts();
    for (const { within = '', ...area } of this.additions.areas) {
      this.add({ ...area, kind: 'area', population: AREA_POPULATION, ...this.parentsOf(within) });
    }
  }

  /** The analyst's own places take the place of all others of their names. */
  addLocal(place: LocalPlace, near: Entry | undefined): void {
    const { country, region } = near ?? {};
    const entry: Entry = { ...place, kind: 'local', population: LOCAL_POPULATION, country, region };
    this.byKey.set(nameKey(place.name), [entry]);
    this.towns.push(entry);
  }

  private addRegions(): void {
    const namers = LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: 'region' }));
    const abbreviations = new Map([...US[2], ...CA[2], ...AU[2]]);
    const empty = { lat: 0, lon: 0, population: 0 };
    for (const code of new Set(readTowns().map((town) => town.country))) {
      const names = namers.map((namer) => namer.of(code) ?? code);
      this.byCode.set(code, this.add({ name: names[0], kind: 'country', ...empty }, code, names));
    }
    for (const { code, name } of readRegions()) {
      const short = /^(US|CA|AU)/.test(code) ? abbreviations.get(name) : undefined;
      const region: Entry = { name, kind: 'region', ...empty, ...this.parentsOf(code) };
      this.byCode.set(code, this.add(region, code, short ? [short] : []));
    }
  }

  private addTowns(): void {
    const renamed = new Set(Object.keys(this.additions.otherNames).map(nameAfterCode));
    for (const town of readTowns()) {
      const { name, population } = town;
      const [lon, lat] = town.loc.coordinates;
      const code = `${town.country}.${town.adminCode}`;
      const [country, region] = [this.byCode.get(town.country), this.byCode.get(code)];
      const entry: Entry = { name, kind: 'town', lat, lon, population, country, region };
      this.add(entry, renamed.has(name) ? `${code} ${name}` : '');
      if (town.featureCode !== 'PPLX') this.towns.push(entry);
      if (country) absorb(country, lat, lon, population + 1);
      if (region) absorb(region, lat, lon, population + 1);
    }
  }

  private addDistricts(): void {
    const districts = new Map<string, Entry>();
    for (const { code, name } of readDistricts()) {
      if (!keysOf(name).some(this.wanted)) continue;
      const parents = this.parentsOf(code);
      districts.set(code, { name, kind: 'district', lat: 0, lon: 0, population: 0, ...parents });
    }
    if (districts.size === 0) return;
    const ownCodes = new Set(Array.from(districts.keys(), (code) => code.split('.')[2]));
    for (const { country, admin1, admin2, lat, lng } of readDistrictTowns()) {
      if (!ownCodes.has(admin2)) continue;
      const district = districts.get(`${country}.${admin1}.${admin2}`);
      if (district) absorb(district, Number(lat), Number(lng), PEOPLE_PER_TOWN);
    }
    for (const district of districts.values()) if (district.population > 0) this.add(district);
  }

  private parentsOf(code: string): Pick<Entry, 'country' | 'region'> {
    const [country, region] = code.split('.');
    return { country: this.byCode.get(country), region: this.byCode.get(`${country}.${region}`) };
  }

  private add(entry: Entry, code = '', otherNames: string[] = []): Entry {
    for (const name of [entry.name, ...otherNames, ...(this.additions.otherNames[code] ?? [])]) {
      for (const key of keysOf(name)) {
        if (key === '' || !this.wanted(key)) continue;
        const entries = this.byKey.get(key);
        if (!entries) this.byKey.set(key, [entry]);
        else if (!entries.includes(entry)) entries.push(entry);
      }
    }
    return entry;
  }
}

/** Moves a division's position towards one of its towns, so that it ends at their weighted mean. */
function absorb(division: Entry, lat: number, lon: number, people: number): void {
  division.population += people;
  const share = people / division.population;
  division.lat += share * (lat - division.lat);
  division.lon = wrapped(division.lon + share * wrapped(lon - division.lon));
}

/** A longitude, or a difference of two, brought within 180 degrees of zero. */
export function wrapped(degrees: number): number {
  return degrees - 360 * Math.round(degrees / 360);
}

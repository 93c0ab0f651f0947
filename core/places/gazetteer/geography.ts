import type { Entry } from './gazetteer.ts';
import { withoutTitle } from './name-key.ts';

/** A name of the case, with all that it could mean. */
export interface Name {
  entries: Entry[];
  posts: number;
  /** The name of a fire means a town only where the other places are. */
  mustBeNear: boolean;
  chosen?: Entry;
}

const ROUNDS = 3;
/** A region with less than this share of a case's places vouches for none of its towns. */
const STRAY_SHARE = 0.002;
/** Added to every share, so that a few passing mentions do not outweigh a great city's size. */
const BASE_SHARE = 0.02;
const SMALLEST_POPULATION = 1000;
/** A place smaller than this shares its name with too much else to be taken on trust. */
const WELL_KNOWN = 100_000;
export const SIZEABLE = 30_000;
const ONE_REGION_SHARE = 0.7;
const NEAR_SHARE = 0.1;
const LEAST_COUNTRY_SHARE = 0.2;
/** So few posts say too little to rule a place out. */
const FEW_POSTS = 10;

const regionOf = (entry: Entry): Entry | undefined =>
  entry.kind === 'region' ? entry : entry.region;
const countryOf = (entry: Entry): Entry | undefined =>
  entry.kind === 'country' ? entry : entry.country;

/** "Modena" is the city, and not the province that is called after it. */
function isNamedAfterTown(entry: Entry, rivals: Entry[]): boolean {
  const isSeat = (town: Entry): boolean =>
    town.kind === 'town' &&
    (town.population >= SIZEABLE || entry.population < WELL_KNOWN) &&
    town.region === regionOf(entry);
  const isTitled = entry.kind === 'region' && withoutTitle(entry.name) !== entry.name;
  return (entry.kind === 'district' || isTitled) && rivals.some(isSeat);
}

/** Beside a more used "New Jersey", a bare "Jersey" may well not be the island, and is left unread. */
function dropShortenings(names: Name[]): void {
  const regions = names.filter(({ chosen }) => chosen?.kind === 'region');
  for (const name of names) {
    const { chosen, posts } = name;
    const isShortFor = (region: Name): boolean =>
      region.posts > posts &&
      region.chosen?.name.endsWith(` ${chosen?.name}`) === true &&
      region.chosen.country !== (chosen && countryOf(chosen));
    if (chosen && regions.some(isShortFor)) name.chosen = undefined;
  }
}

/** Where a case's posts are about: the share of its names and geotags in each region and country. */
export class Geography {
  private readonly posts = new Map<Entry, number>();
  private total = 0;
  private mainRegion: Entry | undefined;

  /** Negative `posts` take a place out again. */
  add(entry: Entry | undefined, posts: number): void {
    if (!entry) return;
    this.total += posts;
    for (const division of [regionOf(entry), countryOf(entry)]) {
      if (division) this.posts.set(division, (this.posts.get(division) ?? 0) + posts);
    }
    if (this.shareOf(regionOf(entry)) > this.shareOf(this.mainRegion))
      this.mainRegion = regionOf(entry);
  }

  /** The entry that is most likely for its size and for lying where the other places do. */
  choose(entries: Entry[]): Entry | undefined {
    // Only a region can rival a country, as Georgia does: Jamaica is never a part of New York.
    const hasCountry = entries.some(({ kind }) => kind === 'country' || kind === 'area');
    const rivals = entries.filter(
      ({ kind }) => !hasCountry || (kind !== 'town' && kind !== 'district'),
    );
    const credible = rivals.filter(
      (entry) => !isNamedAfterTown(entry, rivals) && this.isCredible(entry),
    );
    const scored = credible.map((entry) => ({ entry, score: this.scoreOf(entry) }));
    return scored.sort((a, b) => b.score - a.score)[0]?.entry;
  }

  /** Settles each name in the light of all the others, a few times over. */
  settle(names: Name[]): void {
    for (const name of names) {
      name.chosen = new Geography().choose(name.entries);
      this.add(name.chosen, name.posts);
    }
    // The rarer names are the less sure, so they move first.
    const rarestFirst = names.toSorted((a, b) => a.posts - b.posts);
    for (let round = 0; round < ROUNDS; round++) {
      for (const name of rarestFirst) {
        this.add(name.chosen, -name.posts);
        name.chosen = this.choose(
          name.entries.filter((entry) => !name.mustBeNear || this.isNear(entry)),
        );
        this.add(name.chosen, name.posts);
      }
    }
    dropShortenings(names);
  }

  /** Where nearly all places lie in one region, the country alone vouches for no small town. */
  private hasOneRegion(): boolean {
    return this.shareOf(this.mainRegion) > ONE_REGION_SHARE;
  }

  private isNear(entry: Entry): boolean {
    const isDivision = entry.kind === 'country' || entry.kind === 'region';
    return (
      isDivision ||
      entry.kind === 'local' ||
      this.total < FEW_POSTS ||
      this.shareOf(entry.region) > NEAR_SHARE
    );
  }

  private shareOf(division: Entry | undefined): number {
    return ((division && this.posts.get(division)) ?? 0) / Math.max(this.total, 1);
  }

  private isCredible(entry: Entry): boolean {
    const { kind, population } = entry;
    if (this.total < FEW_POSTS || this.shareOf(regionOf(entry)) > STRAY_SHARE) return true;
    const isAtHome = this.shareOf(countryOf(entry)) > LEAST_COUNTRY_SHARE;
    if (kind === 'district') return isAtHome && population >= 2 * WELL_KNOWN;
    return kind !== 'town' || population >= WELL_KNOWN || (isAtHome && !this.hasOneRegion());
  }

  private scoreOf(entry: Entry): number {
    const size = Math.log(entry.population + SMALLEST_POPULATION);
    const inCountry = Math.log(this.shareOf(countryOf(entry)) + BASE_SHARE);
    // A country or a region is not held to the share of its own parts: it is named for itself.
    const isDivision = entry.kind === 'country' || entry.kind === 'region';
    const inRegion = Math.log(this.shareOf(regionOf(entry)) + BASE_SHARE);
    return (
      size + inCountry + (isDivision ? Math.max(inRegion, Math.log(LEAST_COUNTRY_SHARE)) : inRegion)
    );
  }
}

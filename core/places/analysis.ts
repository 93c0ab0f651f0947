import type { Case } from '../case/case.ts';
import { sql } from '../case/sql.ts';
import { LAYERS, placeQuery } from '../present/facts/layers.ts';
import { countOf } from '../present/format.ts';
import type { Section, Statement } from '../report/section.ts';
import type { Analysis } from '../review/analysis.ts';
import { arePlacesFresh, ensureLocated, locatePosts } from './locate.ts';
import { type PlacedPosts, placesOfPosts } from './map.ts';

const MAPPED = 60;
const LISTED = 10;
const WORTH_LISTING = 5;
const NAMED_IN_FINDING = 3;
/** A place in fewer posts is as likely a misreading as a finding. */
const LEAST_POSTS = 2;

const cite = ({ layer, id }: PlacedPosts): { query: string } => ({ query: placeQuery(layer, id) });

function findingsOf(places: PlacedPosts[]): Statement[] {
  const leads = {
    mention: 'Posts most often named',
    geotag: 'Most geotagged posts came from in or near',
  };
  return Object.entries(leads).flatMap(([layer, lead]) => {
    const top = places.filter((place) => place.layer === layer).slice(0, NAMED_IN_FINDING);
    if (top.length === 0) return [];
    const names = top.map(({ name, posts }) => `${name} (${countOf(posts, 'post')})`);
    const query = top.map((place) => cite(place).query).join(' OR ');
    return { text: `${lead} ${new Intl.ListFormat('en-GB').format(names)}.`, cite: { query } };
  });
}

/** Towns and districts, where the posts point to several. That they name their own state says nothing. */
function finest(places: PlacedPosts[]): PlacedPosts[] {
  const local = places.filter(({ kind }) => kind !== 'country' && kind !== 'region');
  return local.length >= NAMED_IN_FINDING ? local : places;
}

async function sections(theCase: Case): Promise<Section[]> {
  const isFresh = await arePlacesFresh(theCase);
  if (isFresh === undefined) return [];
  const all = await placesOfPosts(theCase, sql`true`, { most: MAPPED });
  const places = finest(all.filter(({ posts }) => posts >= LEAST_POSTS));
  if (places.length === 0) return [];
  const points = places.map(({ name, layer, lat, lon, posts }) => ({
    name,
    layer: LAYERS[layer].title,
    lat,
    lon,
    posts,
  }));
  const isMixed = places.some(({ layer }) => layer !== 'mention');
  const listed = places
    .filter(({ posts }, rank) => rank < LISTED / 2 || posts >= WORTH_LISTING)
    .slice(0, LISTED);
  const isOneCountry = new Set(listed.map(({ country }) => country)).size === 1;
  const nameOf = ({ id, country }: PlacedPosts): string =>
    isOneCountry ? id.replace(`, ${country}`, '') : id;
  const rows = listed.map((place) => ({
    cells: [nameOf(place), ...(isMixed ? [LAYERS[place.layer].title] : []), place.posts],
    cite: cite(place),
  }));
  return [
    {
      id: 'map',
      title: 'Places',
      findings: findingsOf(places),
      blocks: [
        { kind: 'map', title: 'Places that posts point to', points },
        {
          kind: 'table',
          title: 'The places with most posts',
          columns: ['Place', ...(isMixed ? ['Evidence'] : []), 'Posts'],
          rows,
        },
      ],
      methods: [
        'Place names were found by a logistic regression trained on IDRISI (Suwaileh et al. 2023, CC BY 4.0) and looked up in GeoNames (CC BY 4.0). A name with several meanings was given the one that fits the other places of this archive.',
      ],
      limits: [
        'The map shows where posts point, not where the harm was: people post more from and about large towns.',
        'Each name has one meaning throughout the archive. Streets, and villages of under 1,000 people, are missing unless a local gazetteer was added.',
      ],
      stale: !isFresh,
    },
  ];
}

export const analysis: Analysis = {
  run: (theCase, _, job) => ensureLocated(theCase, job),
  sections,
  reruns: [
    {
      kind: 'places',
      run: (copy, _, job) => locatePosts(copy, job),
      views: ['place_mentions', 'place_readings'],
    },
  ],
};

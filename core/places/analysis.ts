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
/** A place in fewer posts is as likely a misreading as a finding. */
const LEAST_POSTS = 2;

const cite = ({ layer, id }: PlacedPosts): { query: string } => ({ query: placeQuery(layer, id) });

function findingsOf(places: PlacedPosts[]): Statement[] {
  const named = places.filter(({ layer }) => layer === 'mention');
  const town = named.find(({ kind }) => kind === 'town' || kind === 'local');
  const geotagged = places.find(({ layer }) => layer === 'geotag');
  const say = (lead: string, place: PlacedPosts | undefined): Statement[] =>
    place
      ? [{ text: `${lead} ${place.id} (${countOf(place.posts, 'post')}).`, cite: cite(place) }]
      : [];
  return [
    ...say('The place named most is', named[0]),
    ...say('The town named most is', town === named[0] ? undefined : town),
    ...say('The town with the most geotagged posts is', geotagged),
  ];
}

async function sections(theCase: Case): Promise<Section[]> {
  const isFresh = await arePlacesFresh(theCase);
  if (isFresh === undefined) return [];
  const all = await placesOfPosts(theCase, sql`true`, { most: MAPPED });
  const places = all.filter(({ posts }) => posts >= LEAST_POSTS);
  if (places.length === 0) return [];
  const points = places.map(({ name, layer, lat, lon, posts }) => ({
    name,
    layer: LAYERS[layer].title,
    lat,
    lon,
    posts,
  }));
  const rows = places.slice(0, LISTED).map((place) => ({
    cells: [place.id, LAYERS[place.layer].title, place.posts],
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
          columns: ['Place', 'Evidence', 'Posts'],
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

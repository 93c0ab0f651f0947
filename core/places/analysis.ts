import type { Case } from '../case/case.ts';
import { LAYER_NAMES, LAYERS, placeQuery } from '../present/facts/layers.ts';
import { countOf, listOf } from '../present/format.ts';
import type { Selection } from '../present/selection.ts';
import type { Block, Section, Statement } from '../report/section.ts';
import type { Analysis } from '../review/analysis.ts';
import { arePlacesFresh, ensureLocated, locatePosts } from './locate.ts';
import { casePlaces, type PlacedPosts } from './map.ts';

/** Of the tagger, with each event of `npm run eval -- facts` held out in turn. */
export const PLACES_F1 = 0.865;

const MAPPED = 60;
const LISTED = 10;

/** A place in another country than the most named is likely a misreading, below this share of its posts. */
const LEAST_SHARE_ABROAD = 0.1;
const NAMED_IN_FINDING = 3;
/** A place in fewer posts is as likely a misreading as a finding. */
const LEAST_POSTS = 3;

function citeAll(places: PlacedPosts[]): Selection {
  return { query: places.map(({ layer, id }) => placeQuery(layer, id)).join(' OR ') };
}

function findingsOf(places: PlacedPosts[]): Statement[] {
  const leads = {
    mention: 'Posts most often named',
    geotag: 'Most geotagged posts came from in or near',
  };
  return Object.entries(leads).flatMap(([layer, lead]) => {
    const top = places.filter((place) => place.layer === layer).slice(0, NAMED_IN_FINDING);
    if (top.length === 0) return [];
    const names = top.map(({ name, posts }) => `${name} (${countOf(posts, 'post')})`);

    return { text: `${lead} ${listOf(names)}.`, cite: citeAll(top) };
  });
}

function mostUsed(places: PlacedPosts[]): PlacedPosts[] {
  const kept = LAYER_NAMES.flatMap((name) =>
    places.filter(({ layer }) => layer === name).slice(0, MAPPED),
  );
  return places.filter((place) => kept.includes(place));
}

/** Towns and districts, where the posts point to several. That they name their own state says nothing. */
function finest(places: PlacedPosts[]): PlacedPosts[] {
  const local = places.filter(
    ({ kind }) => kind === 'town' || kind === 'district' || kind === 'local',
  );
  return local.length >= NAMED_IN_FINDING ? local : places;
}

/** One row for each main place, with a column for each layer that has any posts. */
function tableOf(places: PlacedPosts[]): Block {
  const [{ country, posts: most }] = places;
  const main = places.filter(
    (place) => place.country === country || place.posts >= LEAST_SHARE_ABROAD * most,
  );
  const layers = LAYER_NAMES.filter((name) => main.some(({ layer }) => layer === name));
  const firsts = main.filter((place) => place === main.find(({ id }) => id === place.id));
  const rows = firsts.slice(0, LISTED).map(({ id }) => {
    const same = main.filter((place) => place.id === id);
    const counts = layers.map((name) => same.find(({ layer }) => layer === name)?.posts ?? '');
    return { cells: [id.replace(`, ${country}`, ''), ...counts], cite: citeAll(same) };
  });
  const columns = ['Place', ...layers.map((name) => LAYERS[name].title)];
  return { kind: 'table', title: 'Posts by place', columns, rows };
}

async function sections(theCase: Case): Promise<Section[]> {
  const isFresh = await arePlacesFresh(theCase);
  if (isFresh === undefined) return [];
  const all = mostUsed(await casePlaces.read(theCase));
  const places = finest(all.filter(({ posts }) => posts >= LEAST_POSTS));
  if (places.length === 0) return [];
  const points = places.map(({ name, layer, lat, lon, posts }) => ({
    name,
    layer: LAYERS[layer].title,
    lat,
    lon,
    posts,
  }));
  return [
    {
      id: 'map',
      title: 'Places',
      findings: findingsOf(places),
      blocks: [{ kind: 'map', title: 'Places that posts point to', points }, tableOf(places)],
      methods: [
        `Place names were found by a logistic regression trained on IDRISI (Suwaileh et al. 2023, CC BY 4.0) and looked up in GeoNames (CC BY 4.0). A name with several meanings was given the one that fits the other places of this archive. On events that it had not seen, the tagger scored F1 ${PLACES_F1}.`,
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

import { escapeText } from 'entities';
import type { Data, Layout } from 'plotly.js';
import type { PlacedPosts } from '../../../core/places/map.ts';
import { COLOURS } from '../../../core/present/chart.ts';
import { LAYERS } from '../../../core/present/facts/layers.ts';
import { countOf } from '../../../core/present/format.ts';
import type { Figure } from '../../components/chart/Plot.tsx';
import type { Borders } from './outlines.ts';

const INKS = {
  light: { land: '#f1f3f5', water: '#dbe9f4', border: '#adb5bd' },
  dark: { land: '#34373b', water: '#1c242c', border: '#6b7178' },
};
/** The first view leaves out this share of the posts on each side, so that strays do not shrink it. */
const STRAY_SHARE = 0.08;
const LEAST_DEGREES = 2;
const MARGIN = 1.6;
const [SMALLEST_DOT, LARGEST_DOT] = [5, 34];
const LEAST_TOWN_SHARE = 0.05;
/** A view of the world leaves out the poles, which Mercator's projection swells. */
const [SOUTHMOST, NORTHMOST] = [-56, 72];
const MOST_LABELS = 12;

/** The range of a coordinate that holds the bulk of the posts. */
function bulkOf(
  places: PlacedPosts[],
  coordinate: 'lat' | 'lon',
): { middle: number; span: number } {
  const sorted = places.toSorted((a, b) => a[coordinate] - b[coordinate]);
  const total = sorted.reduce((sum, { posts }) => sum + posts, 0);
  const at = (share: number): number => {
    let sofar = 0;
    return sorted.find(({ posts }) => (sofar += posts) >= share * total)?.[coordinate] ?? 0;
  };
  const [low, high] = [at(STRAY_SHARE), at(1 - STRAY_SHARE)];
  return { middle: (low + high) / 2, span: Math.max(LEAST_DEGREES, (high - low) * MARGIN) };
}

/** Ranges of latitude and longitude that fill a frame of this width to height. */
function frameOf(places: PlacedPosts[], aspect: number): { lat: number[]; lon: number[] } {
  const [lat, lon] = [bulkOf(places, 'lat'), bulkOf(places, 'lon')];
  const narrowing = Math.cos((lat.middle * Math.PI) / 180);
  const width = Math.min(359, Math.max(lon.span, (lat.span * aspect) / narrowing));
  const height = (width * narrowing) / aspect;
  return {
    lat: [
      Math.max(SOUTHMOST, lat.middle - height / 2),
      Math.min(NORTHMOST, lat.middle + height / 2),
    ],
    lon: [lon.middle - width / 2, lon.middle + width / 2],
  };
}

/** The most used places whose names would not run into each other in the first view. */
function labelled(places: Iterable<PlacedPosts>, degreesWide: number): Set<PlacedPosts> {
  const chosen: PlacedPosts[] = [];
  for (const place of places) {
    const isClear = ({ lat, lon }: PlacedPosts): boolean =>
      Math.abs(lon - place.lon) > degreesWide / 8 || Math.abs(lat - place.lat) > degreesWide / 35;
    if (chosen.length < MOST_LABELS && chosen.every(isClear)) chosen.push(place);
  }
  return new Set(chosen);
}

/** One trace for each list of `layers`, in order, and then the borders of states and provinces. */
export function mapFigure(
  layers: PlacedPosts[][],
  borders: Borders,
  aspect: number,
  scheme: keyof typeof INKS,
): Figure {
  const { land, water, border } = INKS[scheme];
  const all = layers.flat().sort((a, b) => b.posts - a.posts);
  const towns = all.filter(({ kind }) => kind !== 'country' && kind !== 'region');
  // The middle of a country says little of where an event was, if there are towns to go by.
  const hasTowns = towns.length > 0 && towns[0].posts >= LEAST_TOWN_SHARE * all[0].posts;
  const frame = frameOf(hasTowns ? towns : all, aspect);
  // A region's ring lies over its towns, whose names say more.
  const named = labelled(
    hasTowns ? new Set([...towns.slice(0, MOST_LABELS), ...all]) : all,
    frame.lon[1] - frame.lon[0],
  );
  const dots = layers.map((places) => ({
    type: 'scattergeo',
    mode: 'markers+text',
    name: LAYERS[places[0].layer].title,
    lat: places.map(({ lat }) => lat),
    lon: places.map(({ lon }) => lon),
    text: places.map((place) => (named.has(place) ? escapeText(place.name) : '')),
    textposition: 'top center',
    hovertext: places.map(({ id, posts }) => `${escapeText(id)}: ${countOf(posts, 'post')}`),
    hoverinfo: 'text+name',
    hoverlabel: { namelength: -1 },
    marker: {
      color: COLOURS[LAYERS[places[0].layer].colour],
      opacity: 0.7,
      // A country or a region has no one position, so it is a ring.
      symbol: places.map(({ kind }) =>
        kind === 'town' || kind === 'local' ? 'circle' : 'circle-open',
      ),
      size: places.map(({ posts }) =>
        Math.max(SMALLEST_DOT, LARGEST_DOT * Math.sqrt(posts / all[0].posts)),
      ),
      line: { width: 1.5, color: land },
    },
  }));
  const lines = {
    type: 'scattergeo',
    mode: 'lines',
    ...borders,
    line: { color: border, width: 0.5 },
    hoverinfo: 'skip',
    showlegend: false,
  };
  const geo = {
    resolution: 50,
    projection: { type: 'mercator' },
    lataxis: { range: frame.lat },
    lonaxis: { range: frame.lon },
    bgcolor: water,
    showland: true,
    landcolor: land,
    showlakes: true,
    lakecolor: water,
    showcountries: true,
    countrycolor: border,
    coastlinecolor: border,
    coastlinewidth: 0.5,
    showframe: false,
  };
  const layout = {
    geo,
    margin: { l: 0, r: 0, t: 0, b: 0 },
    showlegend: true,
    legend: { x: 0.01, y: 0.01, itemclick: false, itemdoubleclick: false },
  };
  return {
    data: [...dots, lines] as Data[],
    layout: layout as Partial<Layout>,
    config: { scrollZoom: true, topojsonURL: '/' },
  };
}

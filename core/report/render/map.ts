import { geoDistance, geoMercator, type GeoProjection } from 'd3-geo';
import type { SeriesOption } from 'echarts';
import { colourOf } from '../../present/chart.ts';
import type { MapPoint } from '../section.ts';
import { draw, type Drawing, FIGURE_WIDTH, INK, legendOf } from './drawing.ts';
import { groundSvg, isOnGround, MAP_HEIGHT, NOTE_HEIGHT } from './map-ground.ts';

/** The sides have room for the locator and for names. */
const [SIDE_MARGIN, MARGIN] = [150, 30];
/** The view holds the places nearest the centre that have this share of the posts. */
const SHARE_IN_VIEW = 0.85;
/** It also holds those a little further out: up to this many times as far as the last of them. */
const REACH = 1.7;
/** The outlines are too coarse for a closer view than this many degrees from the centre. */
const CLOSEST_DEGREES = 0.4;
const FURTHEST_LATITUDE = 75;
const MOST_NAMED = 14;
const [SMALLEST_DOT, LARGEST_DOT] = [5, 30];

function lonLat({ lon, lat }: MapPoint): [number, number] {
  return [lon, Math.max(-FURTHEST_LATITUDE, Math.min(FURTHEST_LATITUDE, lat))];
}

/** A few far-off mentions should not shrink the affected area to a dot. */
function viewOf(points: MapPoint[]): GeoProjection {
  const distance = (a: MapPoint, b: MapPoint): number => geoDistance(lonLat(a), lonLat(b));
  const remoteness = (from: MapPoint): number =>
    points.reduce((sum, to) => sum + to.posts * distance(from, to), 0);
  const [centre] = points.slice(0, MOST_NAMED).sort((a, b) => remoteness(a) - remoteness(b));
  let wanted = SHARE_IN_VIEW * points.reduce((sum, { posts }) => sum + posts, 0);
  const [lon, lat] = lonLat(centre);
  const coordinates = [-CLOSEST_DEGREES, CLOSEST_DEGREES].map((step) => [lon + step, lat + step]);
  let radius = 0;
  for (const point of points.toSorted((a, b) => distance(centre, a) - distance(centre, b))) {
    if (wanted > 0) radius = distance(centre, point);
    if (distance(centre, point) <= REACH * radius) coordinates.push(lonLat(point));
    wanted -= point.posts;
  }
  return geoMercator()
    .rotate([-lon, 0])
    .fitExtent(
      [
        [SIDE_MARGIN, MARGIN],
        [FIGURE_WIDTH - SIDE_MARGIN, MAP_HEIGHT - MARGIN],
      ],
      { type: 'MultiPoint', coordinates },
    );
}

/** Places on an outline of the land, with the most mentioned ones named. */
export function mapSvg(given: MapPoint[]): Drawing {
  const points = given.toSorted((a, b) => b.posts - a.posts);
  const view = viewOf(points);
  const shown = points
    .map((point) => ({ ...point, at: view(lonLat(point)) as [number, number] }))
    .filter(({ at }) => isOnGround(view, at));
  const named = new Set(shown.filter(({ name }) => name !== '').slice(0, MOST_NAMED));
  const layers = [...new Set(given.map(({ layer }) => layer))];
  const series = layers.map((layer, index): SeriesOption => ({
    type: 'scatter',
    name: layer,
    color: colourOf({}, index),
    silent: true,
    progressive: 0,
    itemStyle: {
      opacity: 1,
      color: `${colourOf({}, index)}99`,
      borderColor: '#fff',
      borderWidth: 0.5,
    },
    labelLayout: { hideOverlap: true },
    data: shown
      .filter((point) => point.layer === layer)
      .map((point) => ({
        value: point.at,
        symbolSize: Math.max(SMALLEST_DOT, LARGEST_DOT * Math.sqrt(point.posts / shown[0].posts)),
        label: {
          show: named.has(point),
          formatter: () => point.name,
          position: point.at[0] > FIGURE_WIDTH - SIDE_MARGIN / 2 ? 'left' : 'right',
          distance: 2,
          color: INK,
          fontSize: 11,
          textBorderColor: '#fff',
          textBorderWidth: 2,
        },
      })),
  }));
  const { legend, height: top } = legendOf(layers);
  const { svg, height } = draw(
    {
      legend,
      grid: { top, left: 0, right: 0, bottom: NOTE_HEIGHT, outerBoundsMode: 'none' },
      xAxis: { show: false, min: 0, max: FIGURE_WIDTH },
      yAxis: { show: false, min: 0, max: MAP_HEIGHT, inverse: true },
      series,
    },
    top + MAP_HEIGHT + NOTE_HEIGHT,
  );
  const ground = groundSvg(view, top, points.length - shown.length);
  return { svg: svg.replace(/^<svg[^>]*>/, (opening) => opening + ground), height };
}

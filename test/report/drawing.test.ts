import { expect, test } from 'vitest';
import type { ChartSpec } from '../../core/present/chart.ts';
import { HOUR } from '../../core/present/format.ts';
import { chartSvg } from '../../core/report/render/chart.ts';
import { mapSvg } from '../../core/report/render/map.ts';
import { START } from '../support/cases.ts';

const texts = (svg: string) =>
  [...svg.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, text]) => text);

const stacked: ChartSpec = {
  title: 'Posts',
  x: { title: 'Time', kind: 'time' },
  y: { title: 'Posts per hour' },
  stacked: true,
  series: [
    {
      name: 'Real',
      mark: 'bar',
      colour: 'red',
      x: [START, START + HOUR],
      y: [10, 0],
      barWidth: HOUR,
    },
    {
      name: 'Other',
      mark: 'bar',
      colour: 'blue',
      x: [START, START + HOUR],
      y: [20, 5],
      barWidth: HOUR,
    },
  ],
  markers: [
    { label: 'Warning', at: START + HOUR },
    { label: 'Too late', at: START + 9 * HOUR },
    { label: 'Gap', at: START + HOUR, to: START + 5 * HOUR },
  ],
};

test('times are on the zone’s clock, and markers outside the data are left out', () => {
  const labels = texts(chartSvg(stacked, 'Australia/Sydney').svg);
  expect(labels).toEqual(
    expect.arrayContaining([
      '11:00',
      '13:00',
      'Time (Australia/Sydney), 6 Jan 2020',
      'Warning',
      'Gap',
    ]),
  );
  expect(labels).not.toContain('Too late');
});

test('stacked bars stand on each other, to scale', () => {
  const bar = /d="M([\d.]+) ([\d.]+)l[\d.]+ 0l0 ([\d.]+)l[^"]*" fill="#(?:e03131|1c7ed6)"/g;
  const [real, other, later] = [...chartSvg(stacked, 'UTC').svg.matchAll(bar)].map((match) => {
    const [x, top, height] = match.slice(1).map(Number);
    return { x, top, height };
  });
  expect(other.top + other.height).toBeCloseTo(real.top, 0);
  expect(other.height / real.height).toBeCloseTo(2, 1);
  expect(later.height / real.height).toBeCloseTo(0.5, 1);
  expect(later.x).toBeGreaterThan(real.x);
});

test('a map frames the bulk of the posts, even across the date line', () => {
  const place = (name: string, lat: number, lon: number, posts: number) => ({
    name,
    lat,
    lon,
    posts,
    layer: 'Named',
  });
  const { svg } = mapSvg([
    place('Suva', -18.1, 178.4, 50),
    place('Lakeba', -18.2, -178.8, 40),
    place('London', 51.5, 0, 2),
  ]);
  expect(texts(svg)).toEqual(expect.arrayContaining(['Suva', 'Lakeba']));
  expect(texts(svg)).not.toContain('London');
  expect(svg).toContain('Not shown: 1 place');
});

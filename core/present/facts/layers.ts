import type { Colour } from '../chart.ts';
import { term } from '../query.ts';

/** The three kinds of evidence of place, which are never added together. */
export const LAYERS = {
  mention: {
    title: 'Named in posts',
    operator: 'named',
    colour: 'orange',
    means: 'What a post is about.',
  },
  geotag: {
    title: 'Geotags',
    operator: 'geotag',
    colour: 'teal',
    means: 'Where the device was, by the nearest town.',
  },
  profile: {
    title: 'Profile locations',
    operator: 'profile',
    colour: 'indigo',
    means: 'Where the author claims to live.',
  },
} satisfies Record<string, { title: string; operator: string; colour: Colour; means: string }>;
export type Layer = keyof typeof LAYERS;
export const LAYER_NAMES = Object.keys(LAYERS) as [Layer, ...Layer[]];

export function placeQuery(layer: Layer, place: string): string {
  return term(LAYERS[layer].operator, place);
}

import { resourcePath } from '../../installation.ts';
import { parseModel, readModelText } from './file.ts';
import type { Model } from './model.ts';

/** The files in resources/models. `literal` tells a real flood or storm from a figure of speech. */
export const SHIPPED_MODELS = ['informative', 'type', 'source', 'fire', 'literal'];

const loaded = new Map<string, Model>();

export function shippedPath(name: string): string {
  return resourcePath('models', `${name}.json`);
}

/** Read once in each thread. */
export function shippedModel(name: string): Model {
  const model = loaded.get(name) ?? parseModel(readModelText(shippedPath(name)), name);
  loaded.set(name, model);
  return model;
}

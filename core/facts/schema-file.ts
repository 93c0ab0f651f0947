import { z } from 'zod';
import { readJsonFile } from '../archive/json-file.ts';
import { type Attribute, attributeSchema } from './schema.ts';

function asList(content: { attributes?: unknown } | null): unknown[] {
  return [content?.attributes ?? content].flat();
}

/** Reads one attribute, a list of them, or `{attributes}` as `facts schema --json` prints it. */
export function readAttributes(path: string): Attribute[] {
  return readJsonFile(path, z.preprocess(asList, z.array(attributeSchema)), 'list of attributes');
}

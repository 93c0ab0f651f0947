import { createHash } from 'node:crypto';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import { PERIOD_METHODS } from '../../present/labels/periods.ts';
import { parseModel, readModelText } from '../model/file.ts';
import type { Model } from '../model/model.ts';
import { SHIPPED_MODELS, shippedModel, shippedPath } from '../model/shipped.ts';

/** A model file that has been found and not yet read. */
export interface ModelSource {
  /** What its predictions are stored under. */
  name: string;
  text: string;
  sha256: string;
}

export function isShipped(name: string): boolean {
  return [...SHIPPED_MODELS, ...PERIOD_METHODS].includes(name.toLowerCase());
}

/** A name that needs no quoting in a query, and is not that of a shipped model. */
export function ownModelName(wanted: string): string {
  const name = wanted.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, '-');
  return isShipped(name) ? `my-${name}` : name.replace(/^-|-$/g, '') || 'model';
}

function sourceOf(name: string, text: string): ModelSource {
  return { name, text, sha256: createHash('sha256').update(text).digest('hex') };
}

/** Finds a shipped model or one of the case's own. */
export async function findModel(reader: Reader, wanted: string): Promise<ModelSource> {
  const name = wanted.toLowerCase();
  if (SHIPPED_MODELS.includes(name)) return sourceOf(name, readModelText(shippedPath(name)));
  const own = await reader.first<{ file: string }>(
    sql`SELECT file FROM models WHERE name = ${name}`,
  );
  if (own) return sourceOf(name, own.file);
  const names = await reader.all<{ name: string }>(sql`SELECT name FROM models ORDER BY name`);
  const choices = [...SHIPPED_MODELS, ...PERIOD_METHODS, ...names.map((model) => model.name)];
  throw new Refusal(`There is no model "${wanted}". Choose from ${choices.join(', ')}.`);
}

/** A shipped model or one of the case's own, by name. */
export async function loadModel(reader: Reader, name: string): Promise<Model> {
  if (SHIPPED_MODELS.includes(name)) return shippedModel(name);
  return parseModel((await findModel(reader, name)).text, name);
}

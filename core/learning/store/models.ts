import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import { parseModel, readModelText } from '../model/file.ts';
import type { Model } from '../model/model.ts';
import { SHIPPED_MODELS, shippedModel, shippedPath } from '../model/shipped.ts';

/** Shipped too, but it reads the case's timeline as well as the words, so core/periods runs it. */
export const PERIOD_MODEL = 'period';

/** A model file that has been found and not yet read. */
export interface ModelSource {
  /** What its predictions are stored under. */
  name: string;
  /** What errors call it. */
  origin: string;
  text: string;
  sha256: string;
}

export function isShipped(name: string): boolean {
  return [...SHIPPED_MODELS, PERIOD_MODEL].includes(name.toLowerCase());
}

/** A name that needs no quoting in a query, and is not that of a shipped model. */
export function ownModelName(wanted: string): string {
  const name = wanted.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, '-');
  return isShipped(name) ? `my-${name}` : name.replace(/^-|-$/g, '') || 'model';
}

function sourceOf(name: string, origin: string, text: string): ModelSource {
  return { name, origin, text, sha256: createHash('sha256').update(text).digest('hex') };
}

export function modelInFile(path: string): ModelSource {
  const name = ownModelName(parse(path).name.replace(/\.model$/i, ''));
  return sourceOf(name, path, readModelText(path));
}

/** Finds a shipped model or one of the case's own. */
export async function findModel(reader: Reader, wanted: string): Promise<ModelSource> {
  const name = wanted.toLowerCase();
  if (SHIPPED_MODELS.includes(name)) return sourceOf(name, name, readModelText(shippedPath(name)));
  const own = await reader.first<{ file: string }>(
    sql`SELECT file FROM models WHERE name = ${name}`,
  );
  if (own) return sourceOf(name, name, own.file);
  const names = await reader.all<{ name: string }>(sql`SELECT name FROM models ORDER BY name`);
  const choices = [...SHIPPED_MODELS, PERIOD_MODEL, ...names.map((model) => model.name)];
  throw new Refusal(`There is no model "${wanted}". Choose from ${choices.join(', ')}.`);
}

/** Whether what was typed on the command line means a file. A model's name holds no dot or slash. */
export function meansFile(nameOrFile: string): boolean {
  return /[./\\]/.test(nameOrFile) || (!isShipped(nameOrFile) && existsSync(nameOrFile));
}

/** A shipped model or one of the case's own, by name. */
export async function loadModel(reader: Reader, name: string): Promise<Model> {
  if (SHIPPED_MODELS.includes(name)) return shippedModel(name);
  const { text, origin } = await findModel(reader, name);
  return parseModel(text, origin);
}

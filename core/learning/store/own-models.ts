import { writeFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { decodeWhole } from '../../archive/files/text.ts';
import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import type { Transaction } from '../../case/transaction.ts';
import { writeOutput } from '../../custody/output.ts';
import { Refusal } from '../../errors.ts';
import { parseModel, readModelBytes } from '../model/file.ts';
import type { Model } from '../model/model.ts';
import { findModel, ownModelName } from './models.ts';
import { dropPredictions } from './predictions.ts';

export interface OwnModel {
  name: string;
  /** Null for a model that was imported. */
  task: string | null;
  labels: string[];
  card: string;
}

export function listOwnModels(reader: Reader): Promise<OwnModel[]> {
  return reader.all(sql`SELECT name, task, labels, card FROM models ORDER BY created DESC`);
}

export async function ownModel(reader: Reader, name: string): Promise<OwnModel> {
  const found = (await listOwnModels(reader)).find((own) => own.name === name.toLowerCase());
  if (found) return found;
  throw new Refusal(`"${name}" is not a model that was trained in or imported into this case.`);
}

/** Adds a model, or replaces the one of that name, whose predictions then no longer hold. */
export async function putModel(
  transaction: Transaction,
  { name, task, text }: { name: string; task: string | null; text: string },
  { labels, card }: Pick<Model, 'labels' | 'card'>,
): Promise<void> {
  await dropPredictions(transaction, name);
  await transaction.run(sql`DELETE FROM models WHERE name = ${name}`);
  await transaction.run(sql`
    INSERT INTO models VALUES (${name}, ${task}, ${labels}, ${JSON.stringify(card)}, ${text},
      ${new Date().toISOString()})`);
}

/** Copies a model file into the case, and returns its name there. It replaces no other model. */
export async function importModel(theCase: Case, path: string, shownAs = path): Promise<string> {
  const text = decodeWhole(readModelBytes(path));
  const model = parseModel(text, shownAs);
  const same = await theCase.first<OwnModel>(sql`SELECT name FROM models WHERE file = ${text}`);
  if (same) return same.name;
  const taken = (await listOwnModels(theCase)).map(({ name }) => name);
  const wanted = ownModelName(parse(path).name.replace(/\.model$/i, ''));
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted}-${copy}`;
  await theCase.write('import model', { name, file: parse(path).base }, (transaction) =>
    putModel(transaction, { name, task: null, text }, model),
  );
  return name;
}

export async function exportModel(theCase: Case, name: string, path: string): Promise<void> {
  const { text, sha256 } = await findModel(theCase, name);
  await writeOutput(theCase, path, (temporary) => writeFile(temporary, text));
  await theCase.log('export model', { name, sha256 });
}

/** Removes one of the case's own models, with its predictions. The labels stay. */
export async function removeModel(theCase: Case, wanted: string): Promise<void> {
  const { name } = await ownModel(theCase, wanted);
  await theCase.write('remove model', { name }, async (transaction) => {
    await dropPredictions(transaction, name);
    await transaction.run(sql`DELETE FROM models WHERE name = ${name}`);
    await transaction.run(sql`DELETE FROM held_out WHERE model = ${name}`);
    await transaction.run(sql`DELETE FROM learned_posts WHERE model = ${name}`);
  });
}

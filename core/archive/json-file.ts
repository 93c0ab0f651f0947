import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { z } from 'zod';
import { describeError, Refusal } from '../errors.ts';
import { decodeWhole } from './files/text.ts';

const LARGEST_FILE_MB = 50;

/** Reads a file of settings, such as a profile. `what` names the kind of file in a refusal. */
export function readJsonFile<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
  what: string,
): z.output<Schema> {
  const refusal = (cause: string): Refusal =>
    new Refusal(`${basename(path)}: this is not a usable ${what} (${cause}).`);
  const file = statSync(path);
  if (!file.isFile()) throw refusal('it is not a file');
  if (file.size > LARGEST_FILE_MB * 2 ** 20) throw refusal(`it is over ${LARGEST_FILE_MB} MB`);
  const text = decodeWhole(readFileSync(path));
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (error) {
    throw refusal(`it is not valid JSON: ${describeError(error)}`);
  }
  const parsed = schema.safeParse(content);
  if (parsed.success) return parsed.data;
  const [{ path: field, message }] = parsed.error.issues;
  throw refusal(field.length > 0 ? `${field.join('.')}: ${message}` : message);
}

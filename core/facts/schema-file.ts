import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { describeError, Refusal } from '../errors.ts';
import { type Attribute, attributeSchema } from './schema.ts';

/** Reads one attribute, a list of them, or `{attributes}` as `facts schema --json` prints it. */
export async function readAttributes(path: string): Promise<Attribute[]> {
  const text = new TextDecoder().decode(await readFile(path));
  let content: { attributes?: unknown } | null;
  try {
    content = JSON.parse(text) as typeof content;
  } catch (error) {
    throw new Refusal(`${basename(path)}: this is not JSON (${describeError(error)})`);
  }
  return [content?.attributes ?? content].flat().map((given, index) => {
    const parsed = attributeSchema.safeParse(given);
    if (parsed.success) return parsed.data;
    const [{ path: field, message }] = parsed.error.issues;
    throw new Refusal(
      `${basename(path)}: attribute ${index + 1}, ${field.join('.') || 'as a whole'}: ${message}`,
    );
  });
}

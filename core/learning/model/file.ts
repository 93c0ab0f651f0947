import { readFileSync, statSync } from 'node:fs';
import { z } from 'zod';
import { Refusal } from '../../errors.ts';
import { FEATURE_SETS, namesOf } from '../../present/models/choices.ts';
import type { Tree } from '../learners/classifier.ts';
import { cardSchema } from './card.ts';
import type { Model } from './model.ts';

const FORMAT = 'afterword-model';
const VERSION = 1;
const LARGEST_FILE_MB = 100;
/** Labels are stored in one byte. */
export const MOST_LABELS = 255;
const LARGEST_NUMBER = 1e9;
const DECIMALS = 1e4;

const number = z.number().min(-LARGEST_NUMBER).max(LARGEST_NUMBER);
const index = z.int().min(0);

/** Checked in one plain pass: a schema for each of 300,000 items would slow every command. */
function listOf<Item>(isItem: (item: unknown) => boolean, what: string): z.ZodType<Item[]> {
  return z.custom<Item[]>(
    (value) => Array.isArray(value) && value.every(isItem),
    `expected a list of ${what}`,
  );
}
const strings = listOf<string>((item) => typeof item === 'string', 'texts');
const floats = listOf<number>(
  (item) => typeof item === 'number' && Math.abs(item) <= LARGEST_NUMBER,
  'numbers',
).transform((values) => new Float32Array(values));

const node = z.union([
  z.object({ votes: z.array(number) }),
  z.object({ column: index, threshold: number, low: index, high: index }),
]);

const modelSchema = z.object({
  card: cardSchema,
  labels: z.array(z.string().min(1)).min(2).max(MOST_LABELS),
  features: z.enum(namesOf(FEATURE_SETS)),
  knowledge: z.object({
    lexicon: z.array(z.tuple([z.string(), number])).optional(),
    clusters: z.array(z.tuple([z.string(), index])).optional(),
    vectors: z.array(z.tuple([z.string(), z.array(number)])).optional(),
  }),
  names: strings,
  classifier: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('linear'), classes: index, weights: floats, bias: floats }),
    z.object({ kind: z.literal('trees'), classes: index, trees: z.array(z.array(node).min(1)) }),
  ]),
  vocabulary: strings,
  cues: z.array(z.string().min(1)).max(1000),
});

/** Branches that only lead forward cannot loop. */
function isSound(tree: Tree, width: number, classes: number): boolean {
  return tree.every((node, at) =>
    'votes' in node
      ? node.votes.length === classes
      : node.column < width && [node.low, node.high].every((to) => to > at && to < tree.length),
  );
}

function contradictionIn({ labels, names, classifier }: Model): string | undefined {
  const { classes } = classifier;
  if (new Set(labels).size !== labels.length) return 'a label is repeated';
  if (new Set(names).size !== names.length) return 'a feature is repeated';
  const fits =
    classifier.kind === 'linear'
      ? classifier.bias.length === classes && classifier.weights.length === names.length * classes
      : classifier.trees.every((tree) => isSound(tree, names.length, classes));
  if (fits && classes === labels.length) return undefined;
  return 'its weights do not match its labels and features';
}

/** Reads the text of a model file, which is data and runs nothing. `origin` names it in errors. */
export function parseModel(text: string, origin: string): Model {
  const damaged = (cause: string): Refusal =>
    new Refusal(`${origin}: this model file is damaged (${cause}). Export the model again.`);
  if (!text.slice(0, 200).includes(FORMAT)) {
    throw new Refusal(`${origin}: this is not an Afterword model file.`);
  }
  let content: { version?: unknown };
  try {
    content = JSON.parse(text.trimStart()) as typeof content;
  } catch {
    throw damaged('it is cut short or is not valid JSON');
  }
  if (content.version !== VERSION) {
    throw new Refusal(`${origin}: this model file is from another version of Afterword.`);
  }
  const parsed = modelSchema.safeParse(content);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw damaged(`${path.join('.')}: ${message}`);
  }
  const contradiction = contradictionIn(parsed.data);
  if (contradiction) throw damaged(contradiction);
  return parsed.data;
}

export function readModelBytes(path: string): Buffer {
  const file = statSync(path);
  if (!file.isFile()) throw new Refusal(`${path}: this is not a file.`);
  if (file.size > LARGEST_FILE_MB * 2 ** 20) {
    throw new Refusal(`${path}: a model file can be at most ${LARGEST_FILE_MB} MB.`);
  }
  return readFileSync(path);
}

/** For the shipped files, which are known to be UTF-8. */
export function readModelText(path: string): string {
  return readModelBytes(path).toString();
}

export function formatModel(model: Model): string {
  const { classifier, card, ...rest } = model;
  const rounded = (values: Float32Array): number[] =>
    Array.from(values, (value) => Math.round(value * DECIMALS) / DECIMALS);
  const plain =
    classifier.kind === 'linear'
      ? { ...classifier, weights: rounded(classifier.weights), bias: rounded(classifier.bias) }
      : classifier;
  return JSON.stringify({ format: FORMAT, version: VERSION, card, ...rest, classifier: plain });
}

import { Kind } from '../../text/words.ts';
import { nameKey } from '../gazetteer/name-key.ts';
import { LOCATING } from './word-lists.ts';
import { extendHash } from './known-names.ts';
import { type Candidate, findCandidates } from './candidates.ts';
import { Shape, type TextReader, type Token } from './text-reader.ts';

/** How an archive uses a name. A name that often follows "in" is a place even where it does not. */
interface Usage {
  uses: number;
  /** Uses after a word such as "in" or "near". */
  located: number;
  /** Uses after a word such as "hurricane" or "president". */
  titled: number;
  /** Uses before a word such as "fire": wildfires are called after small local features. */
  ofFire: number;
  /** Uses with no capitalised word on either side. */
  alone: number;
  /** Uses in small letters. */
  lower: number;
}

/** Usage by the hash of a name. */
export type Usages = Map<number, Usage>;

export const UNUSED: Usage = { uses: 0, located: 0, titled: 0, ofFire: 0, alone: 0, lower: 0 };
const FIRE_WORDS = new Set(['fire', 'canyon', 'creek', 'complex']);

function isRunOn(
  left: Token | undefined,
  right: Token | undefined,
  other: Token | undefined,
): boolean {
  if (!left || !right || !other) return false;
  return right.gap === 0 && other.shape === Shape.title && other.term.kind === Kind.word;
}

function count(usage: Usage, tokens: Token[], { first, last }: Candidate): void {
  const before: Token | undefined = tokens[first - 1];
  const after: Token | undefined = tokens[last + 1];
  const lead = tokens[first].gap === 0 ? before.term : undefined;
  usage.uses++;
  if (lead?.family === LOCATING) usage.located++;
  if (lead?.isTitle) usage.titled++;
  if (after?.gap === 0 && FIRE_WORDS.has(after.term.key)) usage.ofFire++;
  if (!isRunOn(before, tokens[first], before) && !isRunOn(tokens[last], after, after))
    usage.alone++;
}

/** Counts how a sample of an archive's distinct texts uses each name. */
export function surveyUsage(texts: readonly string[], reader: TextReader): Usages {
  const usages: Usages = new Map();
  const lower = new Map<number, number>();
  for (const text of texts) {
    const tokens = reader.read(text);
    for (const { shape, term } of tokens) {
      if (shape !== Shape.lower || term.kind !== Kind.word) continue;
      lower.set(term.hash, (lower.get(term.hash) ?? 0) + 1);
    }
    for (const candidate of findCandidates(tokens, reader.names)) {
      const usage = usages.get(candidate.hash) ?? { ...UNUSED };
      usages.set(candidate.hash, usage);
      count(usage, tokens, candidate);
    }
  }
  for (const [hash, usage] of usages) {
    usage.lower = lower.get(hash) ?? 0;
    // One use says no more than the text itself does.
    if (usage.uses + usage.lower < 2) usages.delete(hash);
  }
  return usages;
}

/** Whether an archive mostly uses a name as that of a fire, as in "the Flagstaff fire". */
export function namesFire(name: string, usages: Usages): boolean {
  const { uses, ofFire } = usages.get(extendHash(0, nameKey(name))) ?? UNUSED;
  return 2 * ofFire > uses;
}

import { type Features, mix } from '../../facts/parser/hashed-model.ts';
import { Kind } from '../../text/words.ts';
import type { Candidate } from './candidates.ts';
import { ANY_PLACE, Known } from './known-names.ts';
import { SENTENCE_START, Shape, type Token } from './text-reader.ts';
import { UNUSED, type Usages } from './usage.ts';

const EDGE: Token = {
  term: {
    key: '',
    kind: Kind.mark,
    hash: 0,
    known: 0,
    endings: [0, 0, 0],
    isPossessive: false,
    isTitle: false,
    isTelling: false,
    family: 0,
  },
  start: 0,
  stop: 0,
  shape: Shape.other,
  gap: SENTENCE_START,
};

const SHARE_STEPS = [0, 0.04, 0.12, 0.3, 0.6, 0.9];
const COUNT_STEPS = [0, 3, 10, 40];
const LENGTH_STEPS = [2, 3, 4, 8, 12];

function stepOf(value: number, steps: number[]): number {
  let step = 0;
  while (step < steps.length && value > steps[step]) step++;
  return step;
}

const shareOf = (part: number, whole: number): number => stepOf(part / (whole || 1), SHARE_STEPS);
const lookOf = ({ shape, term }: Token): number => shape * 8 + term.kind;
const sortOf = ({ term }: Token): number => term.known & ~Known.opening;

/** Whether a longer name of the gazetteer covers the candidate, or a shorter one lies inside it. */
function nestingOf(candidate: Candidate, rivals: Candidate[]): number {
  let nesting = 0;
  for (const { first, last, known } of rivals) {
    if (first > candidate.last) break;
    if (!(known & ANY_PLACE) || last < candidate.first) continue;
    if (first === candidate.first && last === candidate.last) continue;
    if (first >= candidate.first && last <= candidate.last) nesting |= last > first ? 4 : 2;
    else if (last > first) nesting |= 1;
  }
  return nesting;
}

/** The features of one of the `candidates` of a text. */
export function candidateFeatures(
  tokens: Token[],
  candidates: Candidate[],
  candidate: Candidate,
  usages: Usages,
  into: Features,
): Features {
  const { first, last, hash } = candidate;
  const [head, tail] = [tokens[first], tokens[last]];
  const before = first > 0 ? tokens[first - 1] : EDGE;
  const twoBefore = first > 1 ? tokens[first - 2] : EDGE;
  const after = last + 1 < tokens.length ? tokens[last + 1] : EDGE;
  const twoAfter = last + 2 < tokens.length ? tokens[last + 2] : EDGE;
  const words = last - first + 1;
  const known = candidate.known & ~Known.opening;
  const listed = Number((known & ANY_PLACE) !== 0);
  const look = mix(lookOf(head), words);
  const left = mix(before.term.hash, head.gap);
  const right = mix(after.term.hash, after.gap);
  const length = stepOf(tail.stop - head.start, LENGTH_STEPS);

  // The name itself.
  into.clear().add(hash).add(hash, look).add(known).add(known, look).add(known, length, head.shape);
  into.add(head.term.hash, Math.min(words, 2)).add(tail.term.hash, Math.min(words, 2));
  into.add(sortOf(head), sortOf(tail), words, listed).add(look, length, listed);
  for (const ending of tail.term.endings) into.add(ending, listed);
  into.add(nestingOf(candidate, candidates), listed, Math.min(words, 2));

  // Its neighbours.
  into.add(left).add(left, listed, look).add(left, twoBefore.term.hash).add(twoBefore.term.hash);
  into.add(right).add(right, listed, look).add(right, twoAfter.term.hash).add(twoAfter.term.hash);
  into.add(head.gap, lookOf(before), look, listed).add(after.gap, lookOf(after), look, listed);
  into.add(head.gap, lookOf(before), sortOf(before)).add(after.gap, lookOf(after), sortOf(after));
  into.add(left, after.gap, lookOf(after)).add(right, head.gap, lookOf(before));
  into.add(after.gap, lookOf(after), lookOf(twoAfter), Number(tail.term.isPossessive));

  const opener = mix(before.term.family, head.gap);
  const closer = mix(after.term.family, after.gap);
  into.add(opener, known).add(opener, look, listed).add(closer, known).add(closer, look, listed);
  into.add(opener, closer, lookOf(after)).add(opener, twoBefore.term.family, sortOf(twoBefore));
  into
    .add(closer, sortOf(twoAfter), lookOf(twoAfter))
    .add(head.term.family, tail.term.family, words);

  // Its use elsewhere in the archive.
  const { uses, located, titled, alone, lower } = usages.get(hash) ?? UNUSED;
  const often = stepOf(uses, COUNT_STEPS);
  const locatedShare = shareOf(located, uses);
  into.add(locatedShare, often).add(locatedShare, known).add(locatedShare, look, listed);
  into.add(shareOf(titled, uses), listed).add(shareOf(alone, uses), often, Math.min(words, 2));
  return into.add(shareOf(lower, uses + lower), listed, head.shape);
}

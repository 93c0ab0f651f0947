// Tweet4act's period classifier.
import { shippedParser } from '../facts/parser/parser.ts';
import { sentencesOf, type Word } from '../facts/parser/sentences.ts';
import { formOf, TAGS } from '../facts/parser/tagger.ts';
import { type Period, PERIODS } from '../present/labels/periods.ts';
import { stemOf } from '../text/stems.ts';

const POINTS = { dictionary: 1, auxiliary: 1, tense: 0.5 };
const [FUTURE, PRESENT, PAST] = PERIODS.keys();

/** Tweet4act's examples are could, are and did. The rest follow their tense. */
const AUXILIARIES = {
  pre: "will 'll wo shall could may might would should gonna",
  during: "am 'm is 's are 're do does",
  post: "did was were had has have 've been",
};

/** Each auxiliary verb's period, as its place in `PERIODS`. "wo" is what is left of "won't". */
const PERIOD_OF_AUXILIARY = new Map(
  PERIODS.flatMap((period, k) => AUXILIARIES[period].split(' ').map((verb) => [verb, k] as const)),
);

/** One word's points for one period. `start` and `end` are in UTF-16 units. */
export interface Reason {
  word: string;
  start: number;
  end: number;
  rule: keyof typeof POINTS;
  period: Period;
  points: number;
}

export interface PeriodScore {
  period: Period;
  scores: Record<Period, number>;
  reasons: Reason[];
}

interface Tagged extends Word {
  tag: string;
}

/** The period of the auxiliary that governs a verb, looking back past adverbs and "be". */
function governingPeriod(words: Tagged[], at: number): number | undefined {
  for (let before = at - 1; before >= 0; before--) {
    const { lower, tag } = words[before];
    if (lower === 'to' && words[before - 1]?.lower === 'going') return FUTURE;
    if (PERIOD_OF_AUXILIARY.has(lower)) return PERIOD_OF_AUXILIARY.get(lower);
    if (tag !== 'RB' && lower !== 'be') break;
  }
  return undefined;
}

/** English has no future form, so a verb is in the future after "will", "may" or "going to". */
function tenseOf(words: Tagged[], at: number): number | undefined {
  const { tag } = words[at];
  if (!tag.startsWith('VB')) return undefined;
  const governing = governingPeriod(words, at);
  if (governing !== undefined) return governing;
  if (tag === 'VBD' || tag === 'VBN') return PAST;
  return tag === 'VB' ? undefined : PRESENT;
}

/** The first rule that fits a word is the only one that counts. */
function reasonFor(words: Tagged[], at: number, periodOfStem: Map<string, number>): Reason[] {
  const { text, lower, tag, start, stop } = words[at];
  const isVerb = tag === 'AUX' || tag === 'MD' || tag.startsWith('VB');
  const byRule = [
    ['dictionary', periodOfStem.get(stemOf(lower))],
    ['auxiliary', isVerb ? PERIOD_OF_AUXILIARY.get(lower) : undefined],
    ['tense', tenseOf(words, at)],
  ] as const;
  for (const [rule, k] of byRule) {
    if (k === undefined) continue;
    return [{ word: text, start, end: stop, rule, period: PERIODS[k], points: POINTS[rule] }];
  }
  return [];
}

/** Scores a post for each period. Ties go to the earlier period. */
export function scoreByRules(text: string, periodOfStem: Map<string, number>): PeriodScore {
  const reasons = sentencesOf(text).flatMap(({ words }) => {
    const tags = shippedParser().tag(words.map((word) => formOf(word.text)));
    const tagged = words.map((word, at) => ({ ...word, tag: TAGS[tags[at]] }));
    return tagged.flatMap((_, at) => reasonFor(tagged, at, periodOfStem));
  });
  const scores = { pre: 0, during: 0, post: 0 };
  for (const { period, points } of reasons) scores[period] += points;
  const period = PERIODS.reduce((best, next) => (scores[next] > scores[best] ? next : best));
  return { period, scores, reasons };
}

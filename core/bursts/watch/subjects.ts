import { isStopWord } from '../../text/stop-words.ts';
import { type AnyTerms, TermReader } from '../../text/terms.ts';
import { Kind, kindOf } from '../../text/words.ts';

/** The commonest function words of Spanish, Portuguese, French, Italian, Tagalog and Indonesian. */
const OTHER_FUNCTION_WORDS = new Set(
  `de del el la las los lo en que por con para una un es se su al más como pero este esta ya muy
  da do das dos em na nas os um uma com não mais foi ao pra le les des du et est une au aux dans
  pour sur pas qui il di che non per della dei gli nel alla si ha sa ang ng mga ko ka mo pa po ay
  lang naman yung dan yang ini itu ke dari`.split(/\s+/),
);

export const NO_SUBJECT = -1;

/** Whether a token could name what people are talking about. */
function isSubject(word: string): boolean {
  const kind = kindOf(word);
  if (kind === Kind.hashtag) return true;
  return kind === Kind.word && !isStopWord(word) && !OTHER_FUNCTION_WORDS.has(word);
}

/** The stems that can burst, numbered densely. The numbers follow file order and mean nothing. */
export interface Subjects {
  /** By token id: the number of its stem, or `NO_SUBJECT`. */
  ofToken: Int32Array;
  /** By that number: a token that has the stem. */
  token: Uint32Array;
  size: number;
}

export function subjectsOf(terms: AnyTerms): Subjects {
  const { stemIds } = terms;
  const reader = new TermReader(terms);
  const ofStem = new Int32Array(reader.size).fill(NO_SUBJECT);
  const ofToken = ofStem.slice();
  const token: number[] = [];
  for (let id = 0; id < reader.size; id++) {
    if (reader.isMention(id) || !isSubject(reader.word(id))) continue;
    if (ofStem[stemIds[id]] === NO_SUBJECT) ofStem[stemIds[id]] = token.push(id) - 1;
    ofToken[id] = ofStem[stemIds[id]];
  }
  return { ofToken, token: new Uint32Array(token), size: token.length };
}

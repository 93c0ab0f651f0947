import { sql, type Sql } from '../case/sql.ts';
import { FIXED_WORDS } from '../text/words.ts';

/** Matches any of these expressions as whole words or as a hashtag, in SQL and in JavaScript. */
function anyOf(expressions: string[]): RegExp {
  return new RegExp(`(?:^|[^\\w@/])(?:${expressions.join('|')})\\b`, 'i');
}

/** Whether a post's text has a cue. */
export function says(cue: RegExp): Sql {
  return sql`regexp_matches(text, ${cue.source}, 'i')`;
}

/** Words with which people dispute a report. */
export const DOUBT = anyOf([
  'fake[sd]?|fakenews|hoax(?:es)?|rumou?r(?:s|es|ed)?|debunk\\w*|photoshop\\w*|doctored|snopes',
  'false|untrue|bogus|scam|[dm]isinformation|unfounded|no truth',
  "(?:not|isn['’]?t|aren['’]?t) (?:true|real)",
  'fals[oa]s?|bulos?|desmient\\w+|bufal[ae]|smentit[ao]|boatos?|rumeurs?|intox|hindi totoo',
]);

/** Signs that a text asserts something that could be checked: a figure, or the words of a report. */
export const ASSERTION = anyOf([
  '\\d[\\d,.]+|breaking|confirm\\w*|report\\w*|official\\w*|arrested|killed|dead|died|will be',
]);

/** Words of an official warning, and of its end. */
export const WARNING = anyOf([
  'warnings?|warns?|alerts?|advisory|evacuate|watch (?:and|&) act|state of emergency',
  '(?:flood|tornado|storm|hurricane|tsunami|fire) watch|leave (?:now|early|immediately)',
  '(?:seek|take) (?:shelter|cover)|shelter.in.place|too late to leave|higher ground|signal no',
  'evacuation (?:order|notice|zone)s?|(?:mandatory|voluntary|immediate) evacuations?',
  'alertas?|aviso|allerta|alerte',
]);
export const ALL_CLEAR = anyOf([
  'all.clear|safe to return|(?:warning|order|alert|evacuation)s? .{0,40}(?:lifted|cancell?ed)',
]);

/** Words that ask for retweets or follows in return for a prize. */
export const GIVEAWAY = anyOf([
  'giveaways?|giving away|sweepstakes?|chance to win|enter to win',
  '(?:rt|retweet|follow)\\b.{0,30}\\bto (?:enter|win|qualify)',
]);

/** A promise of money for retweets, which follows many disasters. */
export const PLEDGE = anyOf([
  '(?:every|each|per) (?:[\\d,]+ )?(?:retweet|rt)s?\\b.{0,60}(?:donat\\w+|[$£€]\\s?[\\d,.]*\\d)',
  '(?:donat\\w+|give)\\b.{0,60}\\b(?:every|each|per) (?:[\\d,]+ )?(?:retweet|rt)s?',
  '(?:retweet|rt) ?= ?[$£€]\\s?[\\d,.]*\\d',
]);

/** Whether a post has a question mark outside its links. */
export const ASKS = sql`list_contains(tokens, ${FIXED_WORDS.indexOf('<question>')}::UINTEGER)`;

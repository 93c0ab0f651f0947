import { countOf, formatNumber, formatTime } from '../format.ts';
import { term } from '../query.ts';
import type { Message } from './messages.ts';

/** An account that may be an agency's. Only the analyst can say. */
export interface AccountSuggestion {
  name: string;
  query: string;
  /** Its own posts and the retweets of them. */
  posts: number;
  /** How many of its different messages read like warnings. */
  warnings: number;
  messages: number;
  namedLikeAgency: boolean;
}

/** How far one official account was heard, and what was said to it. */
export interface Reach {
  name: string;
  /** Its own posts that the archive holds. With none, its answers cannot be seen. */
  ownPosts: number;
  retweets: number;
  mentions: number;
  questions: number;
  answered: number;
}

/** The posts behind each figure of an account's reach. */
export function reachQueries(
  name: string,
): Record<'retweets' | 'mentions' | 'questions' | 'answered' | 'unanswered', string> {
  const [questions, answered] = [term('asking', name), term('answered_by', name)];
  return {
    retweets: term('retweets_of', name),
    mentions: term('to', name),
    questions,
    answered,
    unanswered: `${questions} -${answered}`,
  };
}

/** Without the account's own posts, silence in the archive is not silence of the account. */
export function describeAnswers({ questions, answered, ownPosts }: Reach): string {
  if (questions === 0) return 'none asked';
  if (answered === 0 && ownPosts === 0) return 'cannot be told';
  return `${formatNumber(answered)} of ${formatNumber(questions)}`;
}

export function whySuggested({ namedLikeAgency, warnings }: AccountSuggestion): string {
  const reasons = [
    namedLikeAgency && 'named like an agency',
    warnings > 0 && countOf(warnings, 'warning'),
  ];
  return reasons.filter(Boolean).join(', ');
}

/** When a message was written. The caller names the zone. */
export function describeWritten({ first, noLaterThan }: Message, zone: string): string {
  if (first === null) return 'time unknown';
  return `${noLaterThan ? 'no later than ' : ''}${formatTime(first, zone)}`;
}

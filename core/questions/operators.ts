import { type Reader, sql, type Sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import { term } from '../present/query.ts';
import type { Operator, Operators } from '../search/operator.ts';
import { selectionSql } from '../search/selection.ts';
import { addressedTo, answeredBy, askedOf, writtenBy } from './accounts/attention.ts';
import { accountName } from './accounts/official.ts';
import { disputingSql } from './claims/history.ts';
import { claimNumbered } from './claims/register.ts';

function ofAccount(
  condition: (reader: Reader, name: string) => Sql | Promise<Sql>,
): Operator['toSql'] {
  return (value, reader) => condition(reader, accountName(value));
}

export const operators: Operators = {
  account: {
    example: 'account:nswrfs',
    help: 'All that an account posted, and retweets of it',
    toSql: (value, reader) =>
      selectionSql(reader, { query: `${term('from', value)} OR ${term('retweets_of', value)}` }),
  },
  written_by: {
    example: 'written_by:nswrfs',
    help: 'An account’s own words: its posts and retweets of them',
    toSql: ofAccount((_, name) => sql`(${writtenBy(name)})`),
  },
  to: {
    example: 'to:nswrfs',
    help: 'Others’ own posts that name an account or reply to it',
    toSql: ofAccount(addressedTo),
  },
  asking: {
    example: 'asking:nswrfs',
    help: 'Questions put to an account',
    toSql: ofAccount(askedOf),
  },
  answered_by: {
    example: 'answered_by:nswrfs',
    help: 'Questions that an account is seen to answer',
    toSql: ofAccount(answeredBy),
  },
  disputing: {
    example: 'disputing:1',
    help: 'Posts that doubt or deny a claim, by its number in the register',
    async toSql(value, reader) {
      if (!/^\d{1,9}$/.test(value)) throw new Refusal('give the number of a claim.');
      return disputingSql(reader, await claimNumbered(reader, Number(value)));
    },
  },
};

import { sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import type { Operators } from '../search/operator.ts';

export const operators: Operators = {
  starred: {
    example: 'starred:yes',
    help: 'Posts that you starred for the report',
    toSql(value) {
      const answer = value.toLowerCase();
      if (answer !== 'yes' && answer !== 'no')
        throw new Refusal('write starred:yes or starred:no.');
      return sql`(seq IN (SELECT seq FROM post_notes WHERE starred)) = ${answer === 'yes'}`;
    },
  },
  note: {
    example: 'note:bridge',
    help: 'Your note on the post holds these words; note:any finds all with a note',
    toSql(value) {
      const words = value.toLowerCase() === 'any' ? '' : value;
      return sql`seq IN (
        SELECT seq FROM post_notes WHERE note <> '' AND contains(lower(note), lower(${words})))`;
    },
  },
};

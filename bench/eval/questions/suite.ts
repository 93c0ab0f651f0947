import { sql } from '../../../core/case/sql.ts';
import { HOUR, isoTime } from '../../../core/present/format.ts';
import { suggestClaims } from '../../../core/questions/claims/suggest.ts';
import { suggestExclusions } from '../../../core/questions/exclusions/suggest.ts';
import { collectionGaps } from '../../../core/questions/gaps/gaps.ts';
import { selectionSql } from '../../../core/search/selection.ts';
import { type CrisisEvent, readCrisisLex } from '../datasets.ts';
import { type Row, type Suite, withImported } from '../suite.ts';
import { gapRows } from './gaps.ts';
import { shareRows } from './shares.ts';

const SANDY_OUTAGE = { start: Date.UTC(2012, 9, 30, 6), end: Date.UTC(2012, 9, 30, 14) };
const MOST_OTHER_GAPS = 2;

function fewGaps(test: string, measure: string, ours: number): Row {
  return {
    test,
    measure,
    ours,
    target: `${MOST_OTHER_GAPS} or fewer`,
    met: ours <= MOST_OTHER_GAPS,
  };
}

function suggested(test: string, wanted: string, suggestions: { query: string }[]): Row {
  const met = suggestions.some(({ query }) => query.includes(wanted));
  const ours = met ? `yes, among ${suggestions.length}` : 'no';
  return { test, measure: `“${wanted}” suggested`, ours, target: 'yes', met };
}

function sandyRows({ path }: CrisisEvent): Promise<Row[]> {
  return withImported([path], async (theCase) => {
    const gaps = await collectionGaps(theCase);
    const outage = gaps.find(
      ({ start, end }) =>
        Math.abs(start - SANDY_OUTAGE.start) < HOUR && Math.abs(end - SANDY_OUTAGE.end) < HOUR,
    );
    const claims = await suggestClaims(theCase);
    return [
      {
        test: 'Sandy',
        measure: 'the outage of 30 October',
        ours: outage ? `${isoTime(outage.start)} to ${isoTime(outage.end)}` : 'not found',
        target: 'about 06:00 to 14:00',
        met: outage !== undefined,
      },
      fewGaps('Sandy', 'other gaps', gaps.filter((gap) => gap !== outage).length),
      suggested('Sandy', 'shark', claims),
      suggested('Sandy', 'for every 100 retweets', claims),
    ];
  });
}

function bushfireRows({ path }: CrisisEvent): Promise<Row[]> {
  return withImported([path], async (theCase) => {
    const junk = await suggestExclusions(theCase);
    return [
      fewGaps('Australia bushfire', 'gaps', (await collectionGaps(theCase)).length),
      suggested('Australia bushfire', '#redoctober', junk),
      suggested('Australia bushfire', 'account:', junk),
    ];
  });
}

/** For each suggested exclusion, whether the crowd found most of its posts unrelated. */
function judgeExclusions({ path, posts }: CrisisEvent): Promise<boolean[]> {
  const unrelated = posts.filter((post) => /^Not /.test(post.informativeness)).map(({ id }) => id);
  return withImported([path], async (theCase) => {
    const verdicts: boolean[] = [];
    for (const suggestion of await suggestExclusions(theCase)) {
      verdicts.push(
        await theCase.value<boolean>(sql`
          SELECT avg(list_contains(${unrelated}, id)::INTEGER) > 0.5
          FROM posts WHERE ${await selectionSql(theCase, suggestion)}`),
      );
    }
    return verdicts;
  });
}

export const suite: Suite = async function* ({ data }) {
  const events = readCrisisLex(data, 'T26');
  for (const event of readCrisisLex(data, 'T6').filter(({ name }) => /sandy/i.test(name))) {
    yield* await sandyRows(event);
  }
  for (const event of events.filter(({ name }) => /bushfire/.test(name))) {
    yield* await bushfireRows(event);
  }
  yield* gapRows(data);

  // The thresholds were chosen on the other events.
  const heldOut = events.filter((_, index) => index % 2 === 0);
  const verdicts: boolean[] = [];
  for (const event of heldOut) verdicts.push(...(await judgeExclusions(event)));
  yield {
    test: `Suggested exclusions, ${heldOut.length} held-out T26 events`,
    measure: `mostly unrelated, of ${verdicts.length}`,
    ours: verdicts.filter(Boolean).length,
  };
  yield* shareRows(data);
};

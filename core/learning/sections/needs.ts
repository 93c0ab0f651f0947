import type { Case } from '../../case/case.ts';
import { latestResult, revisionOf, saveResult } from '../../case/results.ts';
import { join, type Reader, sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import { countOf, formatNumber } from '../../present/format.ts';
import type { Block, Section } from '../../report/section.ts';
import { selectionSql } from '../../search/selection.ts';
import { ABOUT_HELP, type KindOfHelp, KINDS_OF_HELP, SIDES } from '../help.ts';

export const NEEDS = 'needs';

const TITLES: Record<KindOfHelp, string> = {
  money: 'Money',
  volunteers: 'Volunteers',
  food: 'Food',
  water: 'Water',
  shelter: 'Shelter',
  medical: 'Medical care and blood',
  clothing: 'Clothes and bedding',
  transport: 'Transport and power',
  animals: 'Care of animals',
};
const FEWEST_POSTS = 10;
const FEWEST_NAMED = 3;
/** The earliest of many matches is often a stray, so one that is quoted must be this probable. */
const SURE = 0.8;
const MOST_QUOTES = 3;

/** Of different texts, so that a much retweeted appeal counts once. */
interface Counts {
  needs: number;
  offers: number;
  firstNeed: number | null;
}

interface Needs {
  total: Counts;
  kinds: (Counts & { kind: KindOfHelp })[];
}

/** Counts the requests and offers in the stored predictions of `type`. */
export async function countNeeds(theCase: Case, job: Job): Promise<void> {
  const revision = await revisionOf(theCase);
  const kinds = Object.keys(KINDS_OF_HELP) as KindOfHelp[];
  const [about, need, offer, ...ofKind] = await Promise.all(
    [ABOUT_HELP, SIDES.need, SIDES.offer, ...Object.values(KINDS_OF_HELP)].map((query) =>
      selectionSql(theCase, { query }),
    ),
  );
  const [total, ...counted] = await theCase.all<Counts>(
    sql`
    WITH texts AS MATERIALIZED (
      SELECT DISTINCT ON (copy_key) seq, time, tokens FROM posts WHERE ${about}
      ORDER BY copy_key, time NULLS LAST, seq),
    sure AS (SELECT seq FROM predictions WHERE model = 'type' AND confidence >= ${SURE}),
    marked AS MATERIALIZED (
      SELECT seq, time, ${need} AS is_need, ${offer} AS is_offer, [true, ${join(ofKind)}] AS kinds
      FROM texts)
    SELECT count(*) FILTER (is_need) AS needs, count(*) FILTER (is_offer) AS offers,
      first(seq ORDER BY time NULLS LAST, seq) FILTER (is_need AND seq IN (FROM sure)) AS firstNeed
    FROM range(1, ${kinds.length + 2}) AS places(place) LEFT JOIN marked ON kinds[place]
    GROUP BY place ORDER BY place`,
    job.signal,
  );
  const value: Needs = { total, kinds: kinds.map((kind, at) => ({ kind, ...counted[at] })) };
  const result = { kind: NEEDS, name: NEEDS, options: {}, value, revision };
  await theCase.write(NEEDS, {}, (transaction) => saveResult(transaction, result));
}

export async function needsAreCounted(reader: Reader): Promise<boolean> {
  return (await latestResult(reader, NEEDS, NEEDS))?.revision === (await revisionOf(reader));
}

function blocksOf(kinds: Needs['kinds']): Block[] {
  const rows = kinds.map(({ kind, needs, offers }) => ({
    cells: [TITLES[kind], needs, offers],
    cite: { query: `need:${kind} OR offer:${kind}` },
  }));
  const quotes = kinds.flatMap(({ kind, needs, firstNeed: post }, at): Block[] => {
    const isRepeat = kinds.slice(0, at).some(({ firstNeed }) => firstNeed === post);
    const note = `The first clear request in this archive for ${TITLES[kind].toLowerCase()}`;
    // One or two matches are as likely misreadings as requests.
    return post === null || isRepeat || needs < FEWEST_NAMED ? [] : [{ kind: 'quote', post, note }];
  });
  const columns = ['Kind of help', 'Asked for', 'Offered or given'];
  return [
    { kind: 'table', title: 'Different posts by kind of help', columns, rows },
    ...quotes.slice(0, MOST_QUOTES),
  ];
}

export async function needsSection(reader: Reader): Promise<Section[]> {
  const stored = await latestResult<object, Needs>(reader, NEEDS, NEEDS);
  if (!stored) return [];
  const { total } = stored.value;
  const kinds = stored.value.kinds
    .filter(({ needs, offers }) => needs + offers > 0)
    .sort((a, b) => b.needs - a.needs || b.offers - a.offers);
  if (total.needs + total.offers < FEWEST_POSTS || kinds.length === 0) return [];
  const most = kinds.filter(({ needs }) => needs >= FEWEST_NAMED).slice(0, 2);
  const named = most
    .map(({ kind, needs }) => `${TITLES[kind].toLowerCase()} (${formatNumber(needs)})`)
    .join(' and ');
  const asked = {
    text: `About ${countOf(total.needs, 'different post')} asked for help${named && `, most often for ${named}`}.`,
    cite: { query: 'need:any' },
  };
  const offered = {
    text: `About ${countOf(total.offers, 'different post')} offered help or reported help given.`,
    cite: { query: 'offer:any' },
  };
  return [
    {
      id: NEEDS,
      title: 'Needs and offers',
      findings: [...(total.needs > 0 ? [asked] : []), ...(total.offers > 0 ? [offered] : [])],
      blocks: blocksOf(kinds),
      methods: [
        'Needs and offers are the posts that the model "type" labels as donations, sorted by lists of words for asking, offering and each kind of help. Copies and retweets count once, though the cited searches show them all.',
      ],
      limits: [
        'Requests in other words, and calls for rescue, are missed. The counts show what was talked about, and not how much was needed.',
      ],
      stale: stored.revision !== (await revisionOf(reader)),
    },
  ];
}

import type { Case } from '../../case/case.ts';
import { latestResult, revisionOf, saveResult } from '../../case/results.ts';
import { join, type Reader, sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import { countOf } from '../../present/format.ts';
import { allOf } from '../../present/query.ts';
import type { Block, Section } from '../../report/section.ts';
import { selectionSql } from '../../search/selection.ts';

export const NEEDS = 'needs';

/** The model finds the posts about help. Their words then say what it is, and who has it. */
const ABOUT_HELP = 'predicted:type=donations -unfamiliar:type';
const ASKS =
  'need OR urgent OR urgently OR appeal OR request OR seeking OR shortage OR "looking for" OR "calling for" OR "running out" OR "please donate" OR "pls donate" OR "please send" OR "please bring" OR necesita OR necesitan OR precisa OR precisam OR servono OR kailangan';
const OFFERS =
  'offer OR available OR free OR "donated" OR "donates" OR "donating" OR pledge OR provide OR distribute OR deliver OR "sent" OR "sends" OR "sending" OR ofrece OR oferece OR offre';
const NOT_ASKING = '-"in need" -"if you need" -"who need" -"no need" -"anyone needs"';
const KINDS_OF_HELP = {
  Money: 'money OR cash OR fund OR fundraiser OR million OR dollars OR dinero OR dinheiro OR fondi',
  Volunteers: 'volunteer OR voluntarios OR voluntários OR volontari',
  Food: 'food OR meal OR rice OR canned OR groceries OR alimentos OR víveres OR comida OR cibo',
  Water: 'water OR agua OR acqua OR tubig',
  Shelter:
    'shelter OR tent OR accommodation OR housing OR bed OR tarp OR albergue OR abrigo OR tende',
  'Medical care and blood':
    'medical OR medicine OR doctor OR nurse OR blood OR sangre OR sangue OR medicamentos',
  'Clothes and bedding': 'clothes OR blanket OR diapers OR toiletries OR ropa OR roupas OR coperte',
  'Transport and power':
    'transport OR truck OR boat OR fuel OR "generator" OR "generators" OR batteries',
  'Care of animals': 'animal OR pet OR horse OR livestock OR hay OR wildlife',
};
const FEWEST_POSTS = 5;
const MOST_QUOTES = 3;

const SIDES = { asks: allOf(ASKS, NOT_ASKING), offers: allOf(OFFERS, '-"needed" -"needs"') };
type Side = keyof typeof SIDES;

/** Different texts, so that a much retweeted appeal counts once. */
type Counts = Record<Side, number>;

interface Needs {
  total: Counts;
  kinds: (Counts & { kind: string; words: string; firstAsk: number | null })[];
}

function queryFor(side: Side, words = ''): string {
  return allOf(ABOUT_HELP, SIDES[side], words);
}

/** Counts the requests and offers in the stored predictions of `type`. */
export async function countNeeds(theCase: Case, job: Job): Promise<void> {
  const revision = await revisionOf(theCase);
  const kinds = Object.entries(KINDS_OF_HELP);
  const [about, asks, offers, ...ofKind] = await Promise.all(
    [ABOUT_HELP, SIDES.asks, SIDES.offers, ...kinds.map(([, words]) => words)].map((query) =>
      selectionSql(theCase, { query }),
    ),
  );
  const [total, ...counted] = await theCase.all<Counts & { firstAsk: number | null }>(
    sql`
    WITH texts AS MATERIALIZED (
      SELECT DISTINCT ON (copy_key) * FROM posts WHERE ${about} ORDER BY copy_key, time NULLS LAST, seq),
    marked AS (
      SELECT seq, time, ${asks} AS asks, ${offers} AS offers, [true, ${join(ofKind)}] AS kinds FROM texts)
    SELECT count(*) FILTER (asks) AS asks, count(*) FILTER (offers) AS offers,
      first(seq ORDER BY time NULLS LAST, seq) FILTER (asks) AS firstAsk
    FROM range(1, ${kinds.length + 2}) AS places(place) LEFT JOIN (FROM marked WHERE asks OR offers) ON kinds[place]
    GROUP BY place ORDER BY place`,
    job.signal,
  );
  const value: Needs = {
    total: { asks: total.asks, offers: total.offers },
    kinds: kinds.map(([kind, words], at) => ({ kind, words, ...counted[at] })),
  };
  const result = { kind: NEEDS, name: NEEDS, options: {}, value, revision };
  await theCase.write(NEEDS, {}, (transaction) => saveResult(transaction, result));
}

export async function needsAreCounted(reader: Reader): Promise<boolean> {
  return (await latestResult(reader, NEEDS, NEEDS))?.revision === (await revisionOf(reader));
}

function blocksOf(kinds: Needs['kinds']): Block[] {
  const rows = kinds.map(({ kind, words, asks, offers }) => ({
    cells: [kind, asks, offers],
    cite: { query: allOf(ABOUT_HELP, `(${SIDES.asks}) OR (${SIDES.offers})`, words) },
  }));
  const quoted = kinds.filter(
    ({ firstAsk }, at) =>
      firstAsk !== null && kinds.findIndex((kind) => kind.firstAsk === firstAsk) === at,
  );
  const columns = ['Kind of help', 'Asked for', 'Offered or given'];
  return [
    {
      kind: 'table',
      title: 'Different posts by kind of help, as the model estimates',
      columns,
      rows,
    },
    ...quoted.slice(0, MOST_QUOTES).map(({ kind, firstAsk }): Block => ({
      kind: 'quote',
      post: firstAsk as number,
      note: `The first request found in this archive: ${kind.toLowerCase()}`,
    })),
  ];
}

export async function needsSection(reader: Reader): Promise<Section[]> {
  const stored = await latestResult<object, Needs>(reader, NEEDS, NEEDS);
  if (!stored) return [];
  const { total } = stored.value;
  const kinds = stored.value.kinds
    .filter(({ asks, offers }) => asks + offers > 0)
    .sort((a, b) => b.asks - a.asks || b.offers - a.offers);
  if (total.asks + total.offers < FEWEST_POSTS || kinds.length === 0) return [];
  const most = kinds.filter(({ asks }) => asks > 1).slice(0, 2);
  const named = most.map(({ kind, asks }) => `${kind.toLowerCase()} (${asks})`).join(' and ');
  const asked = `${countOf(total.asks, 'different post')} asked for help${named && `, most often ${named}`}`;
  return [
    {
      id: NEEDS,
      title: 'Needs and offers',
      findings: [
        { text: `By the model’s estimate, ${asked}.`, cite: { query: queryFor('asks') } },
        {
          text: `${countOf(total.offers, 'different post')} offered help or reported help given.`,
          cite: { query: queryFor('offers') },
        },
      ],
      blocks: blocksOf(kinds),
      methods: [
        'Needs and offers are the posts that the model "type" labels as donations, sorted by lists of words for asking, offering and each kind of help. Copies and retweets count once, though the cited searches show them all.',
      ],
      limits: [
        'Requests in other words, and calls for rescue, are missed. The counts show what was talked about, and not how much was needed. To find all posts of one kind, use the Label screen.',
      ],
      stale: stored.revision !== (await revisionOf(reader)),
    },
  ];
}

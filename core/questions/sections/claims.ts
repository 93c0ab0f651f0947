import type { Case } from '../../case/case.ts';
import { countOf, formatNumber, formatTime } from '../../present/format.ts';
import { verdictTitle, whySuggested } from '../../present/questions/claims.ts';
import type { Block, Section, Statement } from '../../report/section.ts';
import type { PostView } from '../../search/posts.ts';
import { type ClaimHistory, claimHistories, spreadChart } from '../claims/history.ts';
import { suggestClaims } from '../claims/suggest.ts';
import { MOST_QUOTES, MOST_ROWS } from './page.ts';

const FINDINGS = 2;
const LEAST_DOUBTS = 2;

function when(post: PostView | null, zone: string): string {
  if (!post) return 'None found';
  if (post.time === null) return 'Undated';
  return post.dateOnly ? formatTime(post.time, 'UTC', 'day') : formatTime(post.time, zone);
}

function finding(claim: ClaimHistory, zone: string): Statement {
  const { title, verdict, repeating, firstSighting, firstCorrection, repeatedAfter } = claim;
  const ruling = verdict
    ? `which the analyst rules ${verdict}`
    : 'on which the analyst has not ruled';
  const challenge = claim.correctionIsNamed ? 'corrected' : 'disputed';
  const parts = [
    `The claim “${title}”, ${ruling}, was passed on in ${countOf(repeating, 'post')}`,
    firstSighting?.time != null &&
      `, first in this archive on ${when(firstSighting, zone)} (${zone})`,
    !firstCorrection && '; no post was found that disputes it',
    repeatedAfter !== null &&
      `; ${formatNumber(repeatedAfter)} came after it was first ${challenge}`,
  ];
  return { text: `${parts.filter(Boolean).join('')}.`, cite: { query: claim.query } };
}

function quotes(claims: ClaimHistory[]): Block[] {
  return claims
    .flatMap(({ title, firstSighting, firstCorrection, correctionIsNamed }) => [
      { post: firstSighting, note: `The first sighting in this archive of “${title}”` },
      {
        post: firstCorrection,
        note: correctionIsNamed
          ? 'Its first correction'
          : 'The first post that seems to dispute it',
      },
    ])
    .flatMap(({ post, note }): Block[] => (post ? [{ kind: 'quote', post: post.seq, note }] : []))
    .slice(0, MOST_QUOTES);
}

/** What people doubted, and promises of money for retweets, while the analyst has not entered them. */
async function unruledTable(theCase: Case): Promise<Block[]> {
  const rows = (await suggestClaims(theCase))
    .filter(({ seed, doubts }) => seed === 'pledge' || doubts >= LEAST_DOUBTS)
    .slice(0, MOST_ROWS)
    .map((found) => ({
      cells: [found.title.includes('“') ? found.title : `“${found.title}”`, whySuggested(found)],
      cite: { query: found.query },
    }));
  const title = 'Possible rumours, which nobody has ruled on and which may be true';
  return rows.length > 0
    ? [{ kind: 'table', title, columns: ['Subject', 'Why it is listed'], rows }]
    : [];
}

async function registerBlocks(
  theCase: Case,
  claims: ClaimHistory[],
  zone: string,
): Promise<Block[]> {
  const table: Block = {
    kind: 'table',
    title: 'Register of claims',
    columns: ['Claim', 'Verdict', 'Posts', `First seen (${zone})`, 'First disputed'],
    rows: claims.map((claim) => ({
      cells: [
        `“${claim.title}”`,
        [verdictTitle(claim.verdict), claim.note].filter(Boolean).join('. '),
        claim.repeating,
        when(claim.firstSighting, zone),
        when(claim.firstCorrection, zone),
      ],
      cite: { query: claim.query },
    })),
  };
  const chart = await spreadChart(theCase, claims[0]);
  const charts: Block[] =
    chart.series.length > 0 ? [{ kind: 'chart', chart, cite: { query: claims[0].query } }] : [];
  return [table, ...charts, ...quotes(claims)];
}

/** Only a claim in the register makes a finding. Suggestions are listed while it is empty. */
export async function claimsSection(theCase: Case, zone: string): Promise<Section[]> {
  const claims = (await claimHistories(theCase))
    .filter(({ problem }) => !problem)
    .sort((a, b) => Number(!a.verdict) - Number(!b.verdict) || b.repeating - a.repeating);
  const blocks =
    claims.length > 0 ? await registerBlocks(theCase, claims, zone) : await unruledTable(theCase);
  if (blocks.length === 0) return [];
  return [
    {
      id: 'claims',
      title: 'Claims and their corrections',
      findings: claims.slice(0, FINDINGS).map((claim) => finding(claim, zone)),
      blocks,
      methods: [
        'A claim’s posts are those that match its query. One of them, or a reply to one, disputes the claim if it has a word such as fake, hoax or not true. Verdicts are the analyst’s alone.',
      ],
      limits: [
        'A correction that uses none of a claim’s words, or that is only in a picture, is missed.',
      ],
    },
  ];
}

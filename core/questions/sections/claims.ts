import type { Case } from '../../case/case.ts';
import { countOf, formatNumber, formatTime } from '../../present/format.ts';
import {
  type ClaimSuggestion,
  verdictTitle,
  whySuggested,
} from '../../present/questions/claims.ts';
import type { Block, Section, Statement } from '../../report/section.ts';
import type { PostView } from '../../search/posts.ts';
import { type ClaimHistory, claimHistories, historyOf, spreadChart } from '../claims/history.ts';
import { suggestClaims } from '../claims/suggest.ts';
import { MOST_QUOTES, MOST_ROWS } from './page.ts';

const FINDINGS = 2;
const LEAST_DOUBTS = 2;
const UNRULED = { id: 0, verdict: null, note: '', correction: null, who: null, ruled: null };

function when(post: PostView | null, zone: string): string {
  if (!post) return 'None found';
  if (post.time === null) return 'Undated';
  return post.dateOnly ? formatTime(post.time, 'UTC', 'day') : formatTime(post.time, zone);
}

function finding(claim: ClaimHistory, zone: string): Statement {
  const { title, verdict, repeating, firstSighting, firstCorrection, repeatedAfter } = claim;
  const ruling = verdict ? `which the analyst rules ${verdict}` : 'on which nobody has ruled';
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

type Content = Pick<Section, 'findings' | 'blocks'>;

function titleOf({ seed, title }: ClaimSuggestion): string {
  return seed === 'subject' ? title : `“${title}”`;
}

/** What people doubted, and promises of money for retweets. None of it is called false. */
async function unruledContent(theCase: Case, zone: string): Promise<Content> {
  const possible = (await suggestClaims(theCase))
    .filter(({ seed, doubts }) => seed === 'pledge' || doubts >= LEAST_DOUBTS)
    .slice(0, MOST_ROWS);
  if (possible.length === 0) return { findings: [], blocks: [] };
  const table: Block = {
    kind: 'table',
    title: 'Possible rumours, which nobody has ruled on and which may be true',
    columns: ['Subject', 'Why it is listed'],
    rows: possible.map((found) => ({
      cells: [titleOf(found), whySuggested(found)],
      cite: { query: found.query },
    })),
  };
  // A bare subject, such as "photos", is too wide to have a first sighting.
  const worded = possible.find(({ seed }) => seed !== 'subject');
  if (!worded) return { findings: [], blocks: [table] };
  const traced = await historyOf(theCase, { ...UNRULED, title: worded.title, query: worded.query });
  return { findings: [finding(traced, zone)], blocks: [table, ...quotes([traced])] };
}

async function registerContent(
  theCase: Case,
  claims: ClaimHistory[],
  zone: string,
): Promise<Content> {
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
  return {
    findings: claims.slice(0, FINDINGS).map((claim) => finding(claim, zone)),
    blocks: [table, ...charts, ...quotes(claims)],
  };
}

/** The register or, while it is empty, the suggestions that most look like rumours. */
export async function claimsSection(theCase: Case, zone: string): Promise<Section[]> {
  const claims = (await claimHistories(theCase))
    .filter(({ problem }) => !problem)
    .sort((a, b) => Number(!a.verdict) - Number(!b.verdict) || b.repeating - a.repeating);
  const { findings, blocks } =
    claims.length > 0
      ? await registerContent(theCase, claims, zone)
      : await unruledContent(theCase, zone);
  if (blocks.length === 0) return [];
  return [
    {
      id: 'claims',
      title: 'Claims and their corrections',
      findings,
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

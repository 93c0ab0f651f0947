import { type Reader, sql, type Sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import type { ChartSpec } from '../../present/chart.ts';
import { disputingQuery, repeatingQuery } from '../../present/questions/claims.ts';
import { postsBySeq, type PostView } from '../../search/posts.ts';
import { selectionSql } from '../../search/selection.ts';
import { ASKS, DOUBT, says } from '../cues.ts';
import { growthOf } from '../spread/growth.ts';
import { type Claim, listClaims } from './register.ts';

/** A claim with what the archive shows of it. */
export interface ClaimHistory extends Claim {
  repeating: number;
  disputing: number;
  firstSighting: PostView | null;
  /** The post that the analyst named, or else the first that disputes it without only asking. */
  firstCorrection: PostView | null;
  correctionIsNamed: boolean;
  /** Posts that passed it on after the first correction. */
  repeatedAfter: number | null;
  /** Why its query can no longer be run, as when it names a label that has gone. */
  problem?: string;
}

const UNTRACED = {
  repeating: 0,
  disputing: 0,
  firstSighting: null,
  firstCorrection: null,
  correctionIsNamed: false,
  repeatedAfter: null,
};

/** The claim's posts that say "fake" or the like, such replies to them, and its named correction. */
export async function disputingSql(reader: Reader, claim: Claim): Promise<Sql> {
  const mentions = await selectionSql(reader, { query: claim.query });
  const replies = sql`reply_to IN (SELECT id FROM posts WHERE ${mentions})`;
  return sql`(CASE WHEN ${mentions} OR ${replies} THEN ${says(DOUBT)} ELSE false END
    OR seq IS NOT DISTINCT FROM ${claim.correction})`;
}

async function postNumbered(reader: Reader, seq: number | null): Promise<PostView | null> {
  return seq === null ? null : ((await postsBySeq(reader, [seq])).at(0) ?? null);
}

async function trace(reader: Reader, claim: Claim): Promise<ClaimHistory> {
  const mentions = await selectionSql(reader, { query: claim.query });
  const disputes = await disputingSql(reader, claim);
  const earliest = sql`coalesce(time, 'inf'), seq`;
  const named = await postNumbered(reader, claim.correction);
  const doubts = await reader.all<{ posts: number; first: number | null }>(sql`
    SELECT count(*) AS posts, arg_min(seq, (${ASKS}, ${earliest})) AS first
    FROM posts WHERE ${disputes}`);
  const firstCorrection = named ?? (await postNumbered(reader, doubts[0].first));
  const corrected = firstCorrection?.time ?? null;
  const [repeats] = await reader.all<{ posts: number; first: number | null; after: number }>(sql`
    SELECT count(*) AS posts, arg_min(seq, (${earliest})) AS first,
      count(*) FILTER (time > ${corrected}) AS after
    FROM posts WHERE ${mentions} AND NOT ${disputes}`);
  return {
    ...claim,
    repeating: repeats.posts,
    disputing: doubts[0].posts,
    firstSighting: await postNumbered(reader, repeats.first),
    firstCorrection,
    correctionIsNamed: named !== null,
    repeatedAfter: corrected === null ? null : repeats.after,
  };
}

export async function historyOf(reader: Reader, claim: Claim): Promise<ClaimHistory> {
  try {
    return await trace(reader, claim);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...claim, ...UNTRACED, problem: error.message };
  }
}

export async function claimHistories(reader: Reader): Promise<ClaimHistory[]> {
  return Promise.all((await listClaims(reader)).map((claim) => historyOf(reader, claim)));
}

export async function spreadChart(reader: Reader, claim: ClaimHistory): Promise<ChartSpec> {
  const corrected = claim.firstCorrection?.time ?? null;
  const label = claim.correctionIsNamed ? 'First correction' : 'First disputed';
  const series = [
    await growthOf(reader, 'Passing it on', repeatingQuery(claim)),
    await growthOf(reader, 'Disputing it', disputingQuery(claim)),
  ];
  return {
    title: `Spread of “${claim.title}”`,
    x: { title: 'Time', kind: 'time' },
    y: { title: 'Posts so far' },
    series: series.filter(({ x }) => x.length > 0),
    markers: corrected === null ? [] : [{ label, at: corrected, colour: 'orange' }],
  };
}

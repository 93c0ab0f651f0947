import { type OriginalRecord, originalRecord } from '../../core/archive/original.ts';
import type { Case } from '../../core/case/case.ts';
import { displayZone } from '../../core/case/settings.ts';
import { sql } from '../../core/case/sql.ts';
import { Refusal } from '../../core/errors.ts';
import type { Job } from '../../core/jobs/job.ts';
import { describeParent } from '../../core/present/chain.ts';
import { countOf, formatNumber, isoTime } from '../../core/present/format.ts';
import { formatPostTime } from '../../core/present/post-time.ts';
import type { ChainPost } from '../../core/search/chain.ts';
import { type PostDetail, postDetail } from '../../core/search/detail.ts';

interface Found {
  zone: string;
  /** More than one where a spreadsheet has rounded several ids to the same. */
  posts: (PostDetail & { record: OriginalRecord })[];
}

const MOST_WITH_ONE_ID = 20;

export async function readPost(theCase: Case, id: string, job: Job): Promise<Found> {
  const rows = await theCase.all<{ seq: number }>(
    sql`SELECT seq FROM posts WHERE id = ${id} ORDER BY seq LIMIT ${MOST_WITH_ONE_ID}`,
  );
  if (rows.length === 0) throw new Refusal(`No post in this case has the id ${id}.`);
  const posts: Found['posts'] = [];
  for (const { seq } of rows) {
    posts.push({
      ...(await postDetail(theCase, seq)),
      record: await originalRecord(theCase, seq, job),
    });
  }
  return { zone: await displayZone(theCase), posts };
}

export function describePost({ zone, posts }: Found): string[] {
  const card = (post: ChainPost): string =>
    `${post.author === null ? '' : `@${post.author}  `}${formatPostTime(post, zone)}\n${post.text}\n`;
  return posts.flatMap(({ post, chain, occurrences, record }) => [
    card(post),
    ...chain.parents.flatMap((parent) => [
      describeParent(parent),
      parent.post ? card(parent.post) : '',
    ]),
    `${countOf(chain.replies, 'reply', 'replies')}, ${countOf(chain.retweets, 'retweet')}, ${countOf(chain.copies, 'post')} with this text.`,
    ...occurrences.map(({ name, position }) => `Record ${formatNumber(position)} of ${name}`),
    '',
    record.written,
  ]);
}

/** The command line gives times as ISO UTC. */
export function withIsoTimes(found: Found): unknown {
  const iso = (key: string, value: unknown): unknown =>
    key === 'time' && typeof value === 'number' ? isoTime(value) : value;
  return JSON.parse(JSON.stringify(found, iso));
}

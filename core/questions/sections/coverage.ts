import { sum } from 'd3-array';
import type { Case } from '../../case/case.ts';
import { countOf, formatNumber, formatTime, MINUTE } from '../../present/format.ts';
import {
  describeCollections,
  describeLanguages,
  describeRate,
  describeSpan,
} from '../../present/questions/coverage.ts';
import { describeExcluded } from '../../present/questions/exclusions.ts';
import {
  type Gap,
  describeStretch,
  explainGap,
  GAP_NAMES,
  gapSurroundings,
  longestGaps,
} from '../../present/questions/gaps.ts';
import { EVERYTHING } from '../../present/selection.ts';
import type { Block, Section, Statement } from '../../report/section.ts';
import { sampleOf } from '../coverage/collection.ts';
import { type Coverage, coverageOf } from '../coverage/coverage.ts';
import { POSTS_SAMPLED_FOR_LANGUAGE } from '../coverage/languages.ts';
import { type Exclusion, listExclusions } from '../exclusions/exclusions.ts';
import { suggestExclusions } from '../exclusions/suggest.ts';
import { LEAST_MISSING } from '../gaps/gap.ts';
import { POSTS_SAMPLED_FOR_MIX } from '../gaps/gaps.ts';
import { gapRulings } from '../gaps/rulings.ts';
import { MOST_ROWS } from './page.ts';

const KEYWORDS_NAMED = 8;
const LONGEST_BRIEF = 30 * MINUTE;
const NOTABLE_SHARE = 0.01;
const SUPPORT_WORDS = { yes: 'Yes', partly: 'In part', no: 'No' };

/** All the gaps, unless together they are too brief to bear on any figure. */
function notableGaps({ gaps, first, last }: Coverage): Gap[] {
  const lost = sum(gaps, ({ start, end }) => end - start);
  const isBrief = lost < LONGEST_BRIEF && lost < NOTABLE_SHARE * ((last ?? 0) - (first ?? 0));
  return isBrief && gaps.every(({ kind }) => kind === 'silence' || kind === 'mix') ? [] : gaps;
}

/** The archive's size, with the caveats that most bear on its figures. */
function holdings(coverage: Coverage, zone: string): Statement {
  const { posts, excluded, postsPerHour, collections, gaps } = coverage;
  const sample = sampleOf(collections);
  const longest = longestGaps(notableGaps(coverage), 1).at(0);
  const gapCount =
    gaps.length === 1 ? 'one gap,' : `${formatNumber(gaps.length)} gaps, the longest`;
  const parts = [
    `This review covers ${countOf(posts, 'post')}`,
    coverage.first === null && ', all undated',
    postsPerHour !== null && `, about ${describeRate(postsPerHour)}`,
    sample?.kept === posts + excluded &&
      `, out of ${formatNumber(sample.total)} that were collected`,
    excluded > 0 &&
      `; ${formatNumber(excluded)} more ${excluded === 1 ? 'was' : 'were'} excluded from every figure`,
    !longest && gaps.length > 0 && `, with ${countOf(gaps.length, 'brief gap')} in the collection`,
    longest &&
      `. The collection has ${gapCount} from ${describeStretch(longest, zone)}, ${zone}, where fewer posts do not mean that less was said`,
  ];
  return { text: `${parts.filter(Boolean).join('')}.`, cite: EVERYTHING };
}

function background(coverage: Coverage, zone: string): Block[] {
  const { first, collections, languages } = coverage;
  const gaps = notableGaps(coverage);
  const sentences = [
    first !== null && `The posts run from ${describeSpan(coverage, zone)} (${zone}).`,
    describeCollections(collections, KEYWORDS_NAMED),
    languages.length > 0 && `Languages: ${describeLanguages(languages)}.`,
  ];
  const text = sentences.filter(Boolean).join(' ');
  const onlyGap = gaps.length === 1 ? gaps : [];
  return [
    ...(text ? [{ text, cite: EVERYTHING }] : []),
    ...onlyGap.map((gap) => ({
      text: explainGap(gap).replace(/^./, (letter) => `In the gap, ${letter.toLowerCase()}`),
      cite: gapSurroundings(gap),
    })),
  ].map((statement) => ({ kind: 'text', ...statement }));
}

function gapTable(gaps: Gap[], zone: string): Block[] {
  if (gaps.length < 2) return [];
  const rows = longestGaps(gaps, MOST_ROWS).map((gap) => ({
    cells: [describeStretch(gap, zone), GAP_NAMES[gap.kind], explainGap(gap)],
    cite: gapSurroundings(gap),
  }));
  const title =
    gaps.length > MOST_ROWS ? 'The longest gaps in the collection' : 'Gaps in the collection';
  return [{ kind: 'table', title, columns: [`When (${zone})`, 'Kind', 'Evidence'], rows }];
}

function exclusionTable(exclusions: Exclusion[], zone: string): Block[] {
  if (exclusions.length === 0) return [];
  const rows = exclusions.map(({ selection, posts, reason, created }) => ({
    cells: [
      describeExcluded(selection, zone),
      posts,
      reason || 'None given',
      formatTime(Date.parse(created), zone, 'day'),
    ],
  }));
  const columns = ['Excluded', 'Posts', 'Reason', 'Decided'];
  return [{ kind: 'table', title: 'Posts left out of this review', columns, rows }];
}

function supportTable({ support }: Coverage): Block[] {
  if (support.length === 0) return [];
  const rows = support.map(({ subject, level, detail, query }) => ({
    cells: [subject, SUPPORT_WORDS[level], detail],
    cite: { query: query ?? '' },
  }));
  const columns = ['Conclusions about', 'Supported', 'Why'];
  return [{ kind: 'table', title: 'What the archive can and cannot support', columns, rows }];
}

export async function coverageSection(theCase: Case, zone: string): Promise<Section[]> {
  const coverage = await coverageOf(theCase);
  if (coverage.posts + coverage.excluded === 0) return [];
  const dismissed = (await gapRulings(theCase)).filter(({ outage }) => !outage);
  const junk = await suggestExclusions(theCase);
  return [
    {
      id: 'coverage',
      title: 'What the archive covers',
      findings: [holdings(coverage, zone)],
      blocks: [
        ...background(coverage, zone),
        ...supportTable(coverage),
        ...gapTable(notableGaps(coverage), zone),
        ...exclusionTable(await listExclusions(theCase), zone),
      ],
      methods: [
        `A gap is a run of rate-limit notices, a silence in which the earlier rate predicts ${LEAST_MISSING} posts or more, or a stretch in which posts with a common keyword stop and return abruptly while others go on (a cumulative sum test on up to ${formatNumber(POSTS_SAMPLED_FOR_MIX)} posts).`,
        `Languages are those that the archive records, or else detected by eld, in a random sample of up to ${formatNumber(POSTS_SAMPLED_FOR_LANGUAGE)} posts.`,
        ...dismissed.map(
          (ruling) =>
            `The analyst dismissed a possible gap, ${describeStretch(ruling, zone)}${ruling.note && `: ${ruling.note}`}.`,
        ),
      ],
      limits: junk
        .slice(0, 1)
        .map(
          ({ name, posts }) =>
            `Some posts that seem to be about other things have not been excluded, among them ${formatNumber(posts)} under ${name}.`,
        ),
    },
  ];
}

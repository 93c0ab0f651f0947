import { Divider, Group, Paper, Skeleton, Text, Tooltip, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  countOf,
  formatDuration,
  formatNumber,
  formatPercent,
  formatTime,
  HOUR,
  MINUTE,
} from '../../core/present/format.ts';
import {
  describeCollections,
  describeLanguages,
  describeRate,
  describeSpan,
} from '../../core/present/questions/coverage.ts';
import { longestGaps } from '../../core/present/questions/gaps.ts';
import { EVERYTHING } from '../../core/present/selection.ts';
import type { Coverage } from '../../core/questions/coverage/coverage.ts';
import { Failure } from '../components/Loaded.tsx';
import { PostsLink } from '../components/PostsLink.tsx';
import { useCoverage } from '../questions/api.ts';
import { SupportIcon } from '../questions/coverage/SupportIcon.tsx';
import { TextButton } from '../questions/parts/buttons.tsx';
import { Figure } from '../questions/parts/Figure.tsx';
import { showQuestion } from '../questions/tabs.ts';
import { useCase } from '../shell/open-case.ts';

const HEIGHT = 122;

function lengthOf(start: number, end: number): string {
  return formatDuration(Math.max(MINUTE, Math.round((end - start) / MINUTE) * MINUTE));
}

function PostsFigure({ posts, excluded, retweets }: Coverage): ReactNode {
  const note =
    excluded > 0 ? (
      <TextButton onClick={() => showQuestion('Exclusions')}>
        {formatNumber(excluded)} more excluded
      </TextButton>
    ) : (
      `${formatPercent(retweets / (posts || 1))} are retweets`
    );
  return (
    <Figure label="Posts" note={note}>
      <PostsLink to={EVERYTHING}>{formatNumber(posts)}</PostsLink>
    </Figure>
  );
}

function TimeFigures(coverage: Coverage): ReactNode {
  const { first, last, postsPerHour, peak, gaps, timed } = coverage;
  const { zone } = useCase();
  if (first === null || last === null)
    return (
      <Figure label="Span" note="No post has a date">
        Undated
      </Figure>
    );
  const longest = longestGaps(gaps, 1).at(0);
  const busiest = peak && (
    <PostsLink to={{ query: '', from: peak.start, to: peak.start + HOUR }}>
      {formatNumber(peak.posts)} in the busiest hour
    </PostsLink>
  );
  const gapNote = longest
    ? `${gaps.length > 1 ? 'Longest: ' : ''}${lengthOf(longest.start, longest.end)} from ${formatTime(longest.start, zone)}`
    : 'No silence or outage stands out';
  return (
    <>
      <Figure label={`Span (${zone})`} note={describeSpan(coverage, zone)}>
        {lengthOf(first, last)}
      </Figure>
      {postsPerHour !== null && (
        <Figure label="Mean rate" note={busiest}>
          {describeRate(postsPerHour)}
        </Figure>
      )}
      {(timed > 0 || longest) && (
        <Figure label="Gaps in the collection" note={gapNote}>
          <TextButton onClick={() => showQuestion('Coverage')}>
            {longest ? countOf(gaps.length, 'gap') : 'None found'}
          </TextButton>
        </Figure>
      )}
    </>
  );
}

function LanguageFigure({ languages }: Coverage): ReactNode {
  if (languages.length === 0) return null;
  return (
    <Figure
      label="Languages"
      note={describeLanguages(languages.slice(1, 3)) || 'No other is common'}
    >
      {describeLanguages(languages.slice(0, 1))}
    </Figure>
  );
}

function Supports({ support }: Coverage): ReactNode {
  return (
    <Group gap="md" style={{ rowGap: 2 }}>
      {support.map(({ level, title, detail }) => (
        <Tooltip key={title} label={detail}>
          <UnstyledButton fz="xs" onClick={() => showQuestion('Coverage')}>
            <Group gap={4} wrap="nowrap" component="span">
              <SupportIcon level={level} />
              {title}
            </Group>
          </UnstyledButton>
        </Tooltip>
      ))}
    </Group>
  );
}

/** What the archive can and cannot support, in a few lines. */
export function CoverageBrief(): ReactNode {
  const { data: coverage, error } = useCoverage();
  if (error) return <Failure error={error} />;
  if (!coverage) return <Skeleton h={HEIGHT} role="status" aria-label="Loading" />;
  const collected = describeCollections(coverage.collections);
  return (
    <Paper component="section" aria-label="Coverage" withBorder px="sm" py={8}>
      <Group justify="space-between" align="start" gap="lg" style={{ rowGap: 6 }}>
        <PostsFigure {...coverage} />
        <TimeFigures {...coverage} />
        <LanguageFigure {...coverage} />
      </Group>
      <Divider my={6} />
      <Supports {...coverage} />
      {collected && (
        <Text size="xs" c="dimmed" truncate mt={2} title={collected}>
          {collected}
        </Text>
      )}
    </Paper>
  );
}

import { Badge, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ExplainedPost } from '../../../core/periods/explain.ts';
import type { PeriodScore } from '../../../core/periods/rules.ts';
import { formatPercent } from '../../../core/present/format.ts';
import { PERIOD_COLOURS, PERIOD_NAMES, PERIODS } from '../../../core/present/labels/periods.ts';
import { answer } from '../../api/client.ts';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostCard } from '../../posts/PostCard.tsx';
import { useSelection } from '../../shell/view.ts';
import { periods } from '../api.ts';

const RULE_NAMES = { dictionary: 'dictionary', auxiliary: 'auxiliary verb', tense: 'tense' };

function describeScore({ scores, reasons }: PeriodScore): string {
  const parts = PERIODS.filter((period) => scores[period] > 0).map((period) => {
    const words = reasons
      .filter((reason) => reason.period === period)
      .map(({ word, points, rule }) => `${word} +${points} (${RULE_NAMES[rule]})`);
    return `${PERIOD_NAMES[period]} ${scores[period]}: ${words.join(', ')}.`;
  });
  return parts.join(' ') || 'No word scores, and a tie goes to the earliest period.';
}

function Explained({ post, rules, model }: ExplainedPost): ReactNode {
  const badges = (
    <>
      {model && (
        <Badge color={PERIOD_COLOURS[model.period]}>
          Model: {PERIOD_NAMES[model.period]}, {formatPercent(model.confidence)}
        </Badge>
      )}
      <Badge color={PERIOD_COLOURS[rules.period]}>Rules: {PERIOD_NAMES[rules.period]}</Badge>
    </>
  );
  return (
    <div>
      <PostCard post={post} highlights={rules.reasons} aside={badges} />
      <Text size="xs" c="dimmed">
        {describeScore(rules)}
      </Text>
    </div>
  );
}

export function Explanations(): ReactNode {
  const selection = useSelection();
  const explained = useQuery({
    queryKey: ['periods', 'explained', selection],
    queryFn: () => answer(periods.explain.$post({ json: selection })),
  });
  return (
    <Panel
      title="Why a post gets its period"
      lead="A sample of the current search and time range, with the points that Tweet4act’s rules give."
    >
      <Loaded query={explained}>
        {(posts) => (
          <Stack gap="xs">
            {posts.length === 0 && <Empty title="No posts match" />}
            {posts.map((each) => (
              <Explained key={each.post.seq} {...each} />
            ))}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}

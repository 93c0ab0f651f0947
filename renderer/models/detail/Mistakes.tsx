import { Button, Divider, Group, ScrollArea, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Mistake } from '../../../core/learning/mistakes.ts';
import type { Training } from '../../../core/learning/train.ts';
import { countOf, formatPercent } from '../../../core/present/format.ts';
import { mistakenPosts } from '../../../core/present/models/queries.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { PostCard } from '../../posts/PostCard.tsx';
import { models } from '../api.ts';

function MistakeRow({ model, mistake }: { model: string; mistake: Mistake }): ReactNode {
  const { post, truth, guess, probability, label } = mistake;
  const other = label === guess ? truth : guess;
  const correcting = useAction(() =>
    answer(models.correct.$post({ json: { model, seq: post.seq, label: other } })),
  );
  return (
    <>
      <PostCard post={post} />
      <Group justify="space-between" gap="xs" wrap="nowrap">
        <Text size="xs" c="dimmed">
          Labelled <b>{label ?? 'unsure'}</b>. The model said <b>{guess}</b>, at{' '}
          {formatPercent(probability)}.
        </Text>
        <Button
          variant="subtle"
          size="compact-xs"
          style={{ flexShrink: 0 }}
          onClick={() => correcting.mutate()}
        >
          {other === guess ? 'The model is right' : 'Undo'}
        </Button>
      </Group>
      <Divider my={6} />
    </>
  );
}

export function Mistakes({ training: { name, evaluation } }: { training: Training }): ReactNode {
  const mistakes = useQuery({
    queryKey: ['models', 'mistakes', name],
    queryFn: () => answer(models.mistakes.$post({ json: { model: name } })),
  });
  const wrong = Math.round(evaluation.tested * (1 - evaluation.metrics.accuracy));
  const lead = wrong > 0 && (
    <>
      <PostsLink to={mistakenPosts(name, evaluation.labels)}>{countOf(wrong, 'mistake')}</PostsLink>
      , the surest first. Some will be slips in the labels, which you can correct here.
    </>
  );
  return (
    <Panel title="Mistakes" lead={lead}>
      <Loaded query={mistakes}>
        {(found) =>
          found.length === 0 ? (
            <Empty title="No mistakes">
              It got every held-out post right. Posts unlike these may still fool it.
            </Empty>
          ) : (
            <ScrollArea h={290} type="auto" offsetScrollbars>
              {found.map((mistake) => (
                <MistakeRow key={mistake.post.seq} model={name} mistake={mistake} />
              ))}
            </ScrollArea>
          )
        }
      </Loaded>
    </Panel>
  );
}

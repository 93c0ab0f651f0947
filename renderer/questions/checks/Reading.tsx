import { Button, Group, Kbd, Paper, Progress, SimpleGrid } from '@mantine/core';
import { type HotkeyItem, useHotkeys } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { countOf } from '../../../core/present/format.ts';
import { labelName } from '../../../core/present/models/label-names.ts';
import { USUAL_SAMPLE } from '../../../core/present/questions/checks.ts';
import type { SpotCheck } from '../../../core/questions/checks/shares.ts';
import { answer } from '../../api/client.ts';
import { queryClient } from '../../api/queries.ts';
import { Empty } from '../../components/Empty.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostCard } from '../../posts/PostCard.tsx';
import { questions } from '../api.ts';
import { Note } from '../parts/layout.tsx';

const UNSURE = 'unsure';
const DIGITS = 9;

/** Offers the random sample one post at a time, without the model's label. */
export function Reading({ check }: { check: SpotCheck }): ReactNode {
  const { model, labels, read, next, last } = check;
  const [goal, setGoal] = useState(Math.max(1, Math.ceil(read / USUAL_SAMPLE)) * USUAL_SAMPLE);
  const [isRedoing, setRedoing] = useState(false);
  const post = isRedoing ? last : read < goal && next.at(0);
  const record = useMutation({
    async mutationFn(given: { seq: number; label: string }) {
      await answer(questions.checks.answer.$post({ json: { model, ...given } }));
      // Other screens reload when they are next shown, so that each answer is quick.
      await queryClient.invalidateQueries({ refetchType: 'none' });
      await queryClient.refetchQueries({ queryKey: ['spot check', model] });
      setRedoing(false);
    },
  });
  const give = (label: string): void => {
    if (post && !record.isPending) record.mutate({ seq: post.seq, label });
  };
  const choices = [
    ...labels.map((label, index) => ({ label, key: index < DIGITS ? `${index + 1}` : undefined })),
    { label: UNSURE, key: '0' },
  ];
  useHotkeys(
    choices.flatMap(({ label, key }): HotkeyItem[] => (key ? [[key, () => give(label)]] : [])),
  );

  const more = next.length > 0 && (
    <Button onClick={() => setGoal(goal + USUAL_SAMPLE)}>Read {USUAL_SAMPLE} more</Button>
  );
  return (
    <Panel
      title="Read a random sample"
      lead="Which label fits? The model’s own is hidden, so that it cannot sway you."
    >
      {post ? (
        <>
          <Paper withBorder p="sm" mih={130} aria-live="polite">
            <PostCard post={post} />
          </Paper>
          <SimpleGrid cols={2} spacing={6} my="sm">
            {choices.map(({ label, key }) => (
              <Button
                key={label}
                variant="default"
                justify="start"
                aria-keyshortcuts={key}
                leftSection={
                  key && (
                    <Kbd size="xs" aria-hidden>
                      {key}
                    </Kbd>
                  )
                }
                onClick={() => give(label)}
              >
                {labelName(model, label)}
              </Button>
            ))}
          </SimpleGrid>
        </>
      ) : (
        <Empty title={`You have read ${countOf(read, 'post')}`} action={more}>
          {next.length > 0 ? 'Reading more narrows the intervals.' : 'There are no more to read.'}
        </Empty>
      )}
      <Group gap="sm" wrap="nowrap">
        <Progress flex={1} aria-label="Posts read" value={(100 * read) / goal} />
        <Note>
          {read} of {goal}
        </Note>
        <Button
          size="compact-xs"
          variant="subtle"
          disabled={!last}
          onClick={() => setRedoing(!isRedoing)}
        >
          {isRedoing ? 'Keep my answer' : 'Change my last answer'}
        </Button>
      </Group>
    </Panel>
  );
}

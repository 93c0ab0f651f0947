import { Grid, Stack, TextInput } from '@mantine/core';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { narrow } from '../../core/present/query.ts';
import { PostList } from '../posts/PostList.tsx';
import { useSelection } from '../shell/view.ts';
import type { TaskProps } from './desk.ts';
import { labelPicked, PostLabel } from './LabelMenu.tsx';
import { Choices, UNSURE_CHOICE } from './queue/Choices.tsx';

/** For when the analyst thinks of words that the queue has not come to. */
export function SearchTab({ task, goal }: TaskProps): ReactNode {
  const [query, setQuery] = useState('');
  const [opened, setOpened] = useState<number>();
  const selection = narrow(useSelection(), query);
  return (
    <Grid gap="sm">
      <Grid.Col span={8}>
        <Stack gap="xs">
          <TextInput
            aria-label="Search for posts to label"
            placeholder="Search, pick a post with a click or the arrow keys, and press a label’s key"
            leftSection={<Search size={14} />}
            onKeyDown={({ key, currentTarget }) => {
              if (key !== 'Enter') return;
              setQuery(currentTarget.value);
              setOpened(undefined);
            }}
          />
          <PostList
            selection={selection}
            fold="copies"
            height="max(300px, 100vh - 280px)"
            opened={opened}
            onOpen={({ seq }) => setOpened(seq)}
            aside={({ seq }) => <PostLabel task={task} seq={seq} />}
          />
        </Stack>
      </Grid.Col>
      <Grid.Col span={4}>
        <Choices
          task={task}
          goal={goal}
          doubt={UNSURE_CHOICE}
          disabled={opened === undefined}
          onChoose={(label) => labelPicked(task.name, opened as number, label)}
        />
      </Grid.Col>
    </Grid>
  );
}

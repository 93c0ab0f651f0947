import { Alert, Button, Group, Paper, Stack, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { answer, client } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { analyseCase } from '../../shell/analyse.ts';
import { type Draft, report, useDraft, useReportChange } from '../api.ts';
import { Outline } from './Outline.tsx';
import { SectionView } from './SectionView.tsx';

const REMINDERS = {
  never: 'The analyses have not been run yet, so the report has little to say.',
  stale: 'The case has changed since the analyses ran. Your edits are kept when they run again.',
};

function AnalysisReminder(): ReactNode {
  const review = useQuery({
    queryKey: ['report', 'review state'],
    queryFn: () => answer(client('review').state.$get()),
  });
  const analyse = useAction(analyseCase);
  if (!review.data || review.data.state === 'current') return null;
  return (
    <Alert color="yellow" py={6} style={{ flexShrink: 0 }}>
      <Group justify="space-between">
        {REMINDERS[review.data.state]}
        <Button loading={analyse.isPending} onClick={() => analyse.mutate()}>
          Run the analyses
        </Button>
      </Group>
    </Alert>
  );
}

function Sections({ title, sections, posts }: Draft): ReactNode {
  const [chosen, choose] = useState<string>();
  const retitle = useReportChange((title: string) =>
    answer(report.title.$post({ json: { title } })),
  );
  const shown = sections.find(({ id }) => id === chosen) ?? sections.at(0);
  if (!shown) {
    return (
      <Empty title="Nothing to report yet">
        Sections appear here as the analyses find something to say. You can also star posts, and pin
        any chart or search.
      </Empty>
    );
  }
  return (
    <Group align="stretch" wrap="nowrap" gap="sm" flex={1} mih={0}>
      <Paper withBorder w={320} p="xs" style={{ flexShrink: 0, overflowY: 'auto' }}>
        <Stack gap="xs">
          <TextInput
            key={title}
            label="Title of the report"
            defaultValue={title}
            onBlur={({ target }) => target.value !== title && retitle.mutate(target.value)}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
          />
          <Outline sections={sections} shown={shown.id} onChoose={choose} />
        </Stack>
      </Paper>
      <SectionView key={shown.id} section={shown} posts={posts} />
    </Group>
  );
}

export function DraftEditor(): ReactNode {
  return (
    <>
      <AnalysisReminder />
      <Loaded query={useDraft()}>{(draft) => <Sections {...draft} />}</Loaded>
    </>
  );
}

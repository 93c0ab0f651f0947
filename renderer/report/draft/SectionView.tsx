import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SectionChange } from '../../../core/report/draft/change.ts';
import type { DraftSection } from '../../../core/report/draft/draft.ts';
import type { PostView } from '../../../core/search/posts.ts';
import { answer } from '../../api/client.ts';
import { Panel } from '../../components/Panel.tsx';
import { report, useReportChange } from '../api.ts';
import { BlockView, Cited } from './BlockView.tsx';
import { SectionForm } from './SectionForm.tsx';

interface StaleProps {
  section: DraftSection;
  resolve: (how: SectionChange['resolve']) => void;
}

function StaleEdit({ section, resolve }: StaleProps): ReactNode {
  const isReworded = section.edit.rewritten !== null;
  return (
    <Alert color="yellow" title="The analysis has changed since you wrote here" py="xs">
      <Text mb="xs">
        {isReworded
          ? 'Your wording, with the figures of that time, is kept below.'
          : 'Check that your comment still holds.'}{' '}
        Until you decide, the report marks the section as out of date.
      </Text>
      <Group gap="xs">
        <Button variant="default" onClick={() => resolve('keep')}>
          Keep mine
        </Button>
        {isReworded && (
          <Button variant="default" onClick={() => resolve('redraft')}>
            Use the new draft
          </Button>
        )}
      </Group>
    </Alert>
  );
}

export function SectionView({
  section,
  posts,
}: {
  section: DraftSection;
  posts: PostView[];
}): ReactNode {
  const { id, title, findings, blocks, edit } = section;
  const [editing, form] = useDisclosure();
  const change = useReportChange((made: SectionChange) =>
    answer(report.section.$post({ json: { id, ...made } })),
  );
  const pin = /^pin-(\d+)$/.exec(id)?.[1];
  const unpin = useReportChange(() => answer(report.unpin.$post({ json: { id: Number(pin) } })));
  const actions = !editing && (
    <>
      {pin && (
        <Button variant="default" onClick={() => unpin.mutate()}>
          Unpin
        </Button>
      )}
      <Button variant="default" leftSection={<Pencil size={13} />} onClick={form.open}>
        Edit section
      </Button>
    </>
  );
  const lead = edit.dropped
    ? 'Left out of the report.'
    : section.stale &&
      (pin ? 'The case has changed since you pinned this. Pin it again.' : 'Out of date.');
  return (
    <Panel title={title} lead={lead} actions={actions} flex={1} style={{ overflowY: 'auto' }}>
      {editing ? (
        <SectionForm
          section={section}
          posts={posts}
          saving={change.isPending}
          onSave={(made) => change.mutate(made, { onSuccess: form.close })}
          onCancel={form.close}
        />
      ) : (
        <Stack gap="sm">
          {section.editIsStale && (
            <StaleEdit section={section} resolve={(resolve) => change.mutate({ resolve })} />
          )}
          {findings.map((finding, index) => (
            <Cited key={index} {...finding} />
          ))}
          {edit.comment && (
            <Alert title="Analyst’s comment" py="xs" style={{ whiteSpace: 'pre-line' }}>
              {edit.comment}
            </Alert>
          )}
          {blocks.map((block, index) => (
            <BlockView key={index} block={block} posts={posts} />
          ))}
        </Stack>
      )}
    </Panel>
  );
}

import { Group, Paper } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { answer } from '../../api/client.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { report } from '../api.ts';
import { EditionChoices, type EditionProps } from './EditionChoices.tsx';

/** In a frame made from text, a link to a part of the report would otherwise lead to the app. */
function followLinksWithin(page: Document | null): void {
  page?.addEventListener('click', (event) => {
    const target = (event.target as Element).closest('a')?.hash.slice(1);
    if (!target) return;
    event.preventDefault();
    page.getElementById(target)?.scrollIntoView();
  });
}

export function Preview(props: EditionProps): ReactNode {
  const preview = useQuery({
    queryKey: ['report', 'preview', props.edition],
    queryFn: () => answer(report.preview.$post({ json: props.edition })),
  });
  return (
    <>
      <Group>
        <EditionChoices {...props} />
      </Group>
      <Paper withBorder flex={1} mih={0} style={{ overflow: 'hidden' }}>
        <Loaded query={preview}>
          {({ html }) => (
            <iframe
              title="The report"
              sandbox="allow-same-origin"
              srcDoc={html}
              style={{ width: '100%', height: '100%', border: 0 }}
              onLoad={({ currentTarget }) => followLinksWithin(currentTarget.contentDocument)}
            />
          )}
        </Loaded>
      </Paper>
    </>
  );
}

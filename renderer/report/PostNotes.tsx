import { ActionIcon, Group, Textarea, Tooltip } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Star, StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PostNote } from '../../core/report/analyst/notes.ts';
import { answer } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { report } from './api.ts';

/** A post's star and, with `withNote`, the analyst's note on it. */
export function PostNotes({ seq, withNote }: { seq: number; withNote?: boolean }): ReactNode {
  const notes = useQuery({
    queryKey: ['report', 'notes'],
    queryFn: () => answer(report.notes.$get()),
  });
  const save = useAction((change: Partial<PostNote>) =>
    answer(report.notes.$post({ json: { ...change, seq } })),
  );
  const { starred = false, note = '' } = notes.data?.find((noted) => noted.seq === seq) ?? {};
  const star = (
    <ActionIcon
      size="sm"
      aria-label="Star"
      title={starred ? 'Starred: the report quotes it' : 'Star it, to quote it in the report'}
      aria-pressed={starred}
      color={starred ? 'yellow.7' : 'gray'}
      onClick={(event) => {
        event.stopPropagation();
        save.mutate({ starred: !starred });
      }}
    >
      <Star size={15} fill={starred ? 'currentColor' : 'none'} />
    </ActionIcon>
  );
  if (!withNote) {
    return (
      <>
        {note && (
          <Tooltip label={note}>
            <StickyNote size={14} role="img" aria-label={`Note: ${note}`} />
          </Tooltip>
        )}
        {star}
      </>
    );
  }
  return (
    <Group align="start" wrap="nowrap" gap="xs">
      {star}
      <Textarea
        key={`${seq} ${note}`}
        flex={1}
        autosize
        aria-label="Note"
        placeholder="Your note. The report shows it only if the post is starred."
        defaultValue={note}
        onBlur={({ target }) => target.value.trim() !== note && save.mutate({ note: target.value })}
      />
    </Group>
  );
}

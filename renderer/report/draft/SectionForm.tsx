import { Button, Checkbox, Group, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { SectionChange } from '../../../core/report/draft/change.ts';
import type { DraftSection } from '../../../core/report/draft/draft.ts';
import type { Block } from '../../../core/report/section.ts';
import type { PostView } from '../../../core/search/posts.ts';

interface Props {
  section: DraftSection;
  posts: PostView[];
  saving: boolean;
  onSave: (change: SectionChange) => void;
  onCancel: () => void;
}

function nameOf(block: Exclude<Block, { kind: 'text' }>, posts: PostView[]): string {
  if (block.kind === 'chart') return `Chart: ${block.chart.title}`;
  if (block.kind !== 'quote') return `${block.kind === 'map' ? 'Map' : 'Table'}: ${block.title}`;
  return `Quotation: ${posts.find(({ seq }) => seq === block.post)?.text ?? 'an excluded post'}`;
}

export function SectionForm({ section, posts, saving, onSave, onCancel }: Props): ReactNode {
  const [change, setChange] = useState<SectionChange>({});
  /** `undefined` leaves the part as it was. */
  const setPart = (number: number, text: string | undefined): void => {
    const parts = { ...change.parts };
    if (text === undefined) delete parts[number];
    else parts[number] = text;
    setChange({ ...change, parts });
  };
  const fields = [...section.findings, ...section.blocks].map((part, index) =>
    'text' in part ? (
      <Textarea
        key={index}
        autosize
        size="sm"
        aria-label={`Sentence ${index + 1}`}
        defaultValue={part.text}
        onChange={({ target }) =>
          setPart(index + 1, target.value === part.text ? undefined : target.value)
        }
      />
    ) : (
      <Checkbox
        key={index}
        defaultChecked
        label={nameOf(part, posts)}
        onChange={({ target }) => setPart(index + 1, target.checked ? undefined : '')}
      />
    ),
  );
  return (
    <Stack gap="xs">
      <TextInput
        autoFocus
        label="Title"
        defaultValue={section.title}
        onChange={({ target }) => setChange({ ...change, title: target.value })}
      />
      <Textarea
        autosize
        minRows={2}
        label="Your comment"
        description="Printed under the findings, while the rest of the section keeps up with the analysis."
        defaultValue={section.edit.comment ?? ''}
        onChange={({ target }) => setChange({ ...change, comment: target.value })}
      />
      <div>
        <Text size="xs" fw={600}>
          Wording
        </Text>
        <Text size="xs" c="dimmed">
          A sentence keeps its citation; empty it to remove it. Once changed here, the section stays
          as you leave it, and is marked if the analysis moves on.
        </Text>
      </div>
      {fields}
      <Group gap="xs" mt={4}>
        <Button loading={saving} onClick={() => onSave(change)}>
          Save section
        </Button>
        <Button variant="default" onClick={onCancel}>
          Cancel
        </Button>
        {section.edit.rewritten && (
          <Button variant="subtle" ml="auto" onClick={() => onSave({ resolve: 'redraft' })}>
            Go back to the drafted wording
          </Button>
        )}
      </Group>
    </Stack>
  );
}

import { Alert, Anchor, Button, Group, Modal, NativeSelect, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { FileHandle } from '../../../core/api/files.ts';
import type { ReadOptions } from '../../../core/archive/options.ts';
import type { TablePreview } from '../../../core/archive/reading/preview.ts';
import { countOf } from '../../../core/present/format.ts';
import { Failure } from '../../components/Loaded.tsx';
import { type Choices, forScreen, previewOf } from '../api.ts';
import { ColumnChoices } from './ColumnChoices.tsx';
import { EncodingChoice } from './EncodingChoice.tsx';
import { FirstPosts } from './FirstPosts.tsx';

export interface Question {
  id: number;
  files: FileHandle[];
  /** As they read with `start`. */
  tables: TablePreview[];
  start: Choices;
  /** Given nothing if the analyst backs out. */
  settle: (choices?: Choices) => void;
}

function nameOf({ names }: TablePreview): string {
  return names.length === 1
    ? names[0]
    : `${names[0]} and ${countOf(names.length - 1, 'file')} like it`;
}

export function PreviewDialog({ id, files, tables: first, start, settle }: Question): ReactNode {
  const [choices, setChoices] = useState(start);
  const [shown, setShown] = useState(first[0].names[0]);
  const preview = useQuery({
    queryKey: ['import preview', id, choices],
    queryFn: () => previewOf(files, choices),
    initialData: choices === start ? first : undefined,
    placeholderData: keepPreviousData,
  });
  // Tables are told apart by their files, as another encoding gives them another header.
  const asked = first.flatMap(({ names }) => names);
  const found = preview.data?.filter(({ names }) => names.some((name) => asked.includes(name)));
  const tables = found?.length ? found : first;
  const table = tables.find(({ names }) => names.includes(shown)) ?? tables[0];
  const isPassedOver = ({ lacksText, names }: TablePreview): boolean =>
    lacksText && (files.length > 1 || names[0] !== files[0].name);
  const isBlocked = tables.some((each) => each.problem && !isPassedOver(each));
  const options = choices.byHeader[table.headerKey] ?? {};
  const choose = (changed: ReadOptions): void =>
    setChoices({ ...choices, byHeader: { ...choices.byHeader, [table.headerKey]: changed } });

  return (
    <Modal
      opened
      onClose={() => settle()}
      title="Check the columns"
      size={1040}
      yOffset={24}
      closeOnClickOutside={false}
    >
      <Stack gap="xs">
        {tables.length > 1 ? (
          <NativeSelect
            label={`These files have ${tables.length} kinds of table`}
            value={table.names[0]}
            onChange={(event) => setShown(event.currentTarget.value)}
            data={tables.map((each) => ({
              value: each.names[0],
              label: nameOf(each) + (each.problem ? ' (needs a choice)' : ''),
            }))}
          />
        ) : (
          <Text style={{ overflowWrap: 'anywhere' }}>
            <b>{nameOf(table)}</b>:{' '}
            {table.guessed ? 'its columns were guessed.' : `${table.formatTitle}.`} Correct anything
            that looks wrong below.
          </Text>
        )}
        <ColumnChoices table={table} options={options} onChange={choose}>
          {table.encoding && (
            <EncodingChoice
              readAs={table.encoding}
              chosen={choices.encoding}
              onChange={(encoding) => setChoices({ ...choices, encoding })}
            />
          )}
        </ColumnChoices>
        {preview.isError && <Failure error={preview.error} />}
        {table.problem ? (
          <Alert
            color="yellow"
            title={isPassedOver(table) ? 'This file will be passed over' : 'This needs a choice'}
          >
            {forScreen(`${table.names[0]}: ${table.problem}`)}
          </Alert>
        ) : (
          <FirstPosts table={table} isStale={preview.isPlaceholderData} />
        )}
        <Group justify="end" gap="xs">
          <Text size="xs" c="dimmed" mr="auto">
            Your choices are remembered for files with the same columns.{' '}
            {Object.keys(options).length > 0 && (
              <Anchor component="button" inherit onClick={() => choose({})}>
                Forget them
              </Anchor>
            )}
          </Text>
          <Button variant="default" onClick={() => settle()}>
            Cancel
          </Button>
          <Button
            data-autofocus
            disabled={isBlocked || preview.isPlaceholderData}
            onClick={() => settle(choices)}
          >
            Import
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}

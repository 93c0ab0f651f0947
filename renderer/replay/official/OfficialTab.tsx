import { ActionIcon, Button, Group, NativeSelect, Stack, Table, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { countOf, formatTime } from '../../../core/present/format.ts';
import {
  KIND_TITLES,
  OFFICIAL_KINDS,
  type OfficialEntry,
  type OfficialKind,
} from '../../../core/present/replay/official.ts';
import { answer } from '../../api/client.ts';
import { chooseFiles } from '../../api/host.ts';
import { useAction } from '../../api/queries.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { useCase } from '../../shell/open-case.ts';
import { EventLeadTimes } from '../LeadTimes.tsx';
import { useOfficialEntries } from '../official-markers.ts';
import { type Reading, replay } from '../reading.ts';

const BLANK = { time: '', kind: 'warning' as OfficialKind, label: '' };

function EntryForm(): ReactNode {
  const { zone } = useCase();
  const [entry, setEntry] = useState(BLANK);
  const add = useAction(async () => {
    await answer(replay.official.type.$post({ json: entry }));
    setEntry(BLANK);
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        add.mutate();
      }}
    >
      <Group gap="xs" align="end">
        <TextInput
          label={`Time (${zone})`}
          placeholder="2024-01-31 14:05"
          w={200}
          value={entry.time}
          onChange={({ target }) => setEntry({ ...entry, time: target.value })}
        />
        <NativeSelect
          label="Kind"
          value={entry.kind}
          data={OFFICIAL_KINDS.map((value) => ({ value, label: KIND_TITLES[value] }))}
          onChange={({ target }) => setEntry({ ...entry, kind: target.value as OfficialKind })}
        />
        <TextInput
          label="What was issued or happened"
          flex={1}
          value={entry.label}
          onChange={({ target }) => setEntry({ ...entry, label: target.value })}
        />
        <Button type="submit" disabled={entry.time.trim() === ''} loading={add.isPending}>
          Add
        </Button>
      </Group>
    </form>
  );
}

function EntryRow({ entry }: { entry: OfficialEntry }): ReactNode {
  const { zone } = useCase();
  const { id, time, kind, label, noLaterThan } = entry;
  const remove = useAction(() => answer(replay.official.remove.$post({ json: { id } })));
  return (
    <Table.Tr>
      <Table.Td w={250}>
        {noLaterThan && 'no later than '}
        {formatTime(time, zone, 'second')}
      </Table.Td>
      <Table.Td w={90}>{KIND_TITLES[kind]}</Table.Td>
      <Table.Td dir="auto">{label}</Table.Td>
      <Table.Td w={40}>
        <ActionIcon
          size="sm"
          aria-label={`Remove ${label || kind}`}
          onClick={() => remove.mutate()}
        >
          <Trash2 size={14} />
        </ActionIcon>
      </Table.Td>
    </Table.Tr>
  );
}

export function OfficialTab({ reading }: { reading: Reading }): ReactNode {
  const load = useAction(async () => {
    const [file] = await chooseFiles();
    if (!file) return;
    const { added } = await answer(replay.official.import.$post({ json: file }));
    notifications.show({ message: `Added ${countOf(added, 'entry', 'entries')}.` });
  });
  return (
    <Stack gap="sm">
      <EventLeadTimes asked={reading} />
      <Panel
        title="Official timeline"
        lead="Warnings, impact and all-clear, drawn on every chart of time. A file needs the columns time, kind and label."
        actions={
          <Button variant="default" onClick={() => load.mutate()}>
            Import a table
          </Button>
        }
      >
        <Loaded query={useOfficialEntries()}>
          {(entries) => (
            <Table mb={6}>
              <Table.Tbody>
                {entries.map((entry) => (
                  <EntryRow key={entry.id} entry={entry} />
                ))}
              </Table.Tbody>
            </Table>
          )}
        </Loaded>
        <EntryForm />
      </Panel>
    </Stack>
  );
}

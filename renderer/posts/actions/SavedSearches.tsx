import {
  Button,
  CloseButton,
  Group,
  NavLink,
  Popover,
  ScrollArea,
  Stack,
  TextInput,
} from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { Bookmark } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { describeRange } from '../../../core/present/post-time.ts';
import type { View } from '../../../core/present/view.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { useCase } from '../../shell/open-case.ts';
import { select } from '../../shell/view.ts';
import { search } from '../api.ts';
import { useArrangement } from '../arrangement.ts';

export function SavedSearches({ view }: { view: View }): ReactNode {
  const { zone } = useCase();
  const [opened, { toggle, close }] = useDisclosure();
  const [name, setName] = useState('');
  const [, arrange] = useArrangement();
  const saved = useQuery({
    queryKey: ['search', 'saved'],
    queryFn: () => answer(search.saved.$get()),
  });
  const save = useAction(() => answer(search.save.$post({ json: { name, view } })));
  const forget = useAction((old: string) => answer(search.forget.$post({ json: { name: old } })));

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    save.mutate(undefined, { onSuccess: () => setName('') });
  };
  const run = ({ query, from, to, ...arrangement }: View): void => {
    arrange(arrangement);
    select({ query, from, to });
    close();
  };
  return (
    <Popover
      opened={opened}
      onDismiss={close}
      width={360}
      position="bottom-end"
      shadow="md"
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <Button variant="default" leftSection={<Bookmark size={14} />} onClick={toggle}>
          Saved
        </Button>
      </Popover.Target>
      <Popover.Dropdown p="sm">
        <Stack gap="xs">
          <Group component="form" gap="xs" align="end" onSubmit={submit}>
            <TextInput
              flex={1}
              label="Save this search as"
              value={name}
              onChange={(event) => setName(event.currentTarget.value)}
            />
            <Button type="submit" disabled={name.trim() === ''} loading={save.isPending}>
              Save
            </Button>
          </Group>
          <ScrollArea.Autosize mah={320} scrollbars="y">
            {saved.data?.map((one) => (
              <Group key={one.name} gap={4} wrap="nowrap" w={330}>
                <NavLink
                  component="button"
                  py={2}
                  px={6}
                  miw={0}
                  noWrap
                  label={one.name}
                  description={`${one.view.query || 'All posts'} · ${describeRange(one.view, zone)}`}
                  onClick={() => run(one.view)}
                />
                <CloseButton
                  size="sm"
                  aria-label={`Forget “${one.name}”`}
                  onClick={() => forget.mutate(one.name)}
                />
              </Group>
            ))}
          </ScrollArea.Autosize>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}

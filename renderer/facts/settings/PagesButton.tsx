import { ActionIcon, Button, Group, Modal, Stack, Table, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf, formatTime } from '../../../core/present/format.ts';
import { answer } from '../../api/client.ts';
import { chooseFiles } from '../../api/host.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { useCase } from '../../shell/open-case.ts';
import { facts, useRereading } from '../api.ts';

function Pages(): ReactNode {
  const { zone } = useCase();
  const pages = useQuery({
    queryKey: ['facts', 'pages'],
    queryFn: () => answer(facts.pages.$get()),
  });
  const add = useRereading(async () => {
    const handles = (await chooseFiles()).map(({ handle }) => handle);
    if (handles.length > 0) await answer(facts.pages.add.$post({ json: { handles } }));
  });
  const remove = useRereading((sha256: string) =>
    answer(facts.pages.remove.$post({ json: { sha256 } })),
  );
  return (
    <Loaded query={pages}>
      {({ saved, linkTitles }) => (
        <Stack gap="xs">
          <Text>
            The archive holds {countOf(linkTitles, 'title')} of linked pages. Afterword never
            follows a link, but it reads pages that you have saved as HTML or text. Each page counts
            as one report.
          </Text>
          <Table>
            <Table.Tbody>
              {saved.map(({ sha256, name, title, time }) => (
                <Table.Tr key={sha256}>
                  <Table.Td>
                    {title}
                    <Text size="xs" c="dimmed">
                      {name}, {time === null ? 'undated' : `${formatTime(time, zone)} ${zone}`}
                    </Text>
                  </Table.Td>
                  <Table.Td w={30}>
                    <ActionIcon aria-label={`Remove ${name}`} onClick={() => remove.mutate(sha256)}>
                      <Trash2 size={14} />
                    </ActionIcon>
                  </Table.Td>
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
          <Group justify="end">
            <Button loading={add.isPending} onClick={() => add.mutate()}>
              Add saved pages
            </Button>
          </Group>
        </Stack>
      )}
    </Loaded>
  );
}

export function PagesButton(): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" onClick={open}>
        Saved pages
      </Button>
      <Modal title="Linked and saved pages" opened={isOpen} onClose={close} size="lg">
        <Pages />
      </Modal>
    </>
  );
}

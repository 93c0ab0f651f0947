import {
  Anchor,
  Box,
  Button,
  Center,
  Group,
  Image,
  Paper,
  Stack,
  Text,
  Title,
} from '@mantine/core';
import { FlaskConical, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import icon from '../../resources/icon.svg';
import { chooseFiles, desktop } from '../api/host.ts';
import { useAction } from '../api/queries.ts';
import { openArchives, openSample } from '../shell/open-archives.ts';
import { chooseCase } from '../shell/open-case.ts';
import { RunningJobs } from '../shell/RunningJobs.tsx';
import { SchemeToggle } from '../shell/SchemeToggle.tsx';
import { RecentCases } from './RecentCases.tsx';

/** The first screen, shown while no case is open. */
export function Welcome(): ReactNode {
  const open = useAction(async (kind: 'files' | 'folder') => openArchives(await chooseFiles(kind)));
  const sample = useAction(openSample);
  const existing = useAction(chooseCase);
  return (
    <Center component="main" mih="100vh" bg="var(--canvas)" p="md">
      <Stack w={560} gap="lg">
        <Group gap="md" wrap="nowrap">
          <Image src={icon} alt="" w={52} />
          <div>
            <Title order={1} fz={26}>
              Afterword
            </Title>
            <Text c="dimmed" size="md">
              What was said, when could we have known, and which alerts were false?
            </Text>
          </div>
        </Group>
        <Paper withBorder p="xl" style={{ borderStyle: 'dashed' }}>
          <Stack align="center" gap="sm" ta="center">
            <Group>
              <Button
                size="sm"
                leftSection={<FolderOpen size={16} />}
                loading={open.isPending}
                onClick={() => open.mutate('files')}
              >
                Open archives
              </Button>
              <Button
                size="sm"
                variant="default"
                leftSection={<FlaskConical size={16} />}
                loading={sample.isPending}
                onClick={() => sample.mutate()}
              >
                Try the sample
              </Button>
            </Group>
            <Text c="dimmed">
              Or drop files here, or{' '}
              <Anchor component="button" underline="always" onClick={() => open.mutate('folder')}>
                open a whole folder
              </Anchor>
              . CSV, JSON, Excel, zip and case bundles all open. The sample is a fictional bushfire
              week.
            </Text>
          </Stack>
        </Paper>
        <RunningJobs />
        <RecentCases />
        <Group justify="space-between">
          <Text size="xs" c="dimmed">
            Nothing leaves this computer, and your files are never changed.
          </Text>
          {desktop && (
            <Anchor component="button" size="xs" onClick={() => existing.mutate()}>
              Open a case from another folder
            </Anchor>
          )}
        </Group>
      </Stack>
      <Box pos="fixed" bottom={8} left={8}>
        <SchemeToggle />
      </Box>
    </Center>
  );
}

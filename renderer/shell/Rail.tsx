import { ActionIcon, Group, NavLink, Select, Stack, Text, Tooltip } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../core/present/format.ts';
import { answer, client } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { closeCase, useCase, ZONE_FIELD } from './open-case.ts';
import { RunningJobs } from './RunningJobs.tsx';
import { SchemeToggle } from './SchemeToggle.tsx';
import { type ScreenName, SCREENS } from './screens.ts';
import { showScreen, useView } from './view.ts';

const NAMES = Object.keys(SCREENS) as ScreenName[];
const ZONES = Intl.supportedValuesOf('timeZone');

export function Rail(): ReactNode {
  const { name, dir, posts, zone } = useCase();
  const current = useView((view) => view.screen);
  const close = useAction(closeCase);
  const setZone = useAction((chosen: string) =>
    answer(client('cases').zone.$post({ json: { zone: chosen } })),
  );
  useHotkeys(
    NAMES.map((screen, index) => [`alt+${index + 1}`, () => showScreen(screen)]),
    [],
  );
  return (
    <Stack component="nav" aria-label="Screens" gap={0} p={8} style={{ overflowY: 'auto' }}>
      <Stack gap={0} px={8} pt={4} pb={10}>
        <Text fw={600} lineClamp={3} lh={1.3} title={dir} style={{ overflowWrap: 'anywhere' }}>
          {name}
        </Text>
        <Text size="xs" c="dimmed">
          {countOf(posts, 'post')}
        </Text>
      </Stack>
      {NAMES.map((screen, index) => {
        const { Icon } = SCREENS[screen];
        return (
          <NavLink
            key={screen}
            component="button"
            label={screen}
            title={`Alt+${index + 1}`}
            leftSection={<Icon size={16} />}
            active={screen === current}
            aria-current={screen === current ? 'page' : undefined}
            onClick={() => showScreen(screen)}
            py={6}
            px={8}
            bdrs="sm"
          />
        );
      })}
      <Stack gap={8} mt="auto" pt={8}>
        <RunningJobs />
        <Select
          id={ZONE_FIELD}
          label="Times shown in"
          data={[...new Set(['UTC', zone, ...ZONES])]}
          value={zone}
          onChange={(chosen) => chosen && setZone.mutate(chosen)}
          searchable
          onFocus={({ target }) => target.select()}
          comboboxProps={{ width: 240, position: 'top-start', keepMounted: false }}
        />
        <Group justify="space-between">
          <SchemeToggle />
          <Tooltip label="Close this case">
            <ActionIcon aria-label="Close this case" onClick={() => close.mutate()}>
              <LogOut size={16} />
            </ActionIcon>
          </Tooltip>
        </Group>
      </Stack>
    </Stack>
  );
}

import { NavLink, ScrollArea, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useLiveQuery } from 'dexie-react-hooks';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { answer, client } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { Panel } from '../components/Panel.tsx';
import { local } from '../shell/local.ts';
import { openCase } from '../shell/open-case.ts';

/** The cases on this computer, the last opened first. */
export function RecentCases(): ReactNode {
  const { data } = useQuery({
    queryKey: ['cases'],
    queryFn: () => answer(client('cases').index.$get()),
  });
  const visits = useLiveQuery(() => local.cases.toArray(), [], []);
  const open = useAction(openCase);
  if (!data?.cases.length) return null;

  const cases = data.cases
    .map((known) => ({ ...known, opened: visits.find(({ dir }) => dir === known.dir)?.opened }))
    .sort((a, b) => (b.opened ?? 0) - (a.opened ?? 0));
  return (
    <Panel title="Your cases" lead={`New cases are kept in ${data.home}`}>
      <ScrollArea.Autosize mah={220}>
        {cases.map(({ dir, name, opened }) => (
          <NavLink
            key={dir}
            component="button"
            label={name}
            title={dir}
            noWrap
            onClick={() => open.mutate(dir)}
            rightSection={
              <Text size="xs" c="dimmed">
                {opened && DateTime.fromMillis(opened).toRelative({ locale: 'en' })}
              </Text>
            }
          />
        ))}
      </ScrollArea.Autosize>
    </Panel>
  );
}

import { Alert, Button, Group, Tabs } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { answer } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { Empty } from '../components/Empty.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Screen } from '../components/Screen.tsx';
import { HazardChoice } from '../shell/HazardChoice.tsx';
import { extract, facts } from './api.ts';
import { Figures } from './infobox/Figures.tsx';
import { Places } from './map/Places.tsx';
import { PagesButton } from './settings/PagesButton.tsx';
import { SchemaButton } from './settings/SchemaButton.tsx';
import { Statements } from './Statements.tsx';
import { useFactsView } from './view.ts';

const TABS = [
  { name: 'figures', title: 'Figures', Body: Figures },
  { name: 'statements', title: 'Statements', Body: Statements },
  { name: 'map', title: 'Map', Body: Places },
];

function ReadButton({ children }: { children: string }): ReactNode {
  const read = useAction(extract);
  return (
    <Button loading={read.isPending} onClick={() => read.mutate()}>
      {children}
    </Button>
  );
}

function Findings({ isFresh }: { isFresh: boolean }): ReactNode {
  const tab = useFactsView((view) => view.tab);
  return (
    <>
      {!isFresh && (
        <Alert color="yellow" py={6}>
          <Group justify="space-between">
            The posts or the settings have changed since these facts were read.
            <ReadButton>Read again</ReadButton>
          </Group>
        </Alert>
      )}
      <Tabs
        value={tab}
        onChange={(chosen) => useFactsView.setState({ tab: chosen ?? tab })}
        keepMounted={false}
        mt={-8}
      >
        <Tabs.List mb="xs">
          {TABS.map(({ name, title }) => (
            <Tabs.Tab key={name} value={name} py={6}>
              {title}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {TABS.map(({ name, Body }) => (
          <Tabs.Panel key={name} value={name}>
            <Body />
          </Tabs.Panel>
        ))}
      </Tabs>
    </>
  );
}

export default function FactsScreen(): ReactNode {
  const state = useQuery({
    queryKey: ['facts', 'state'],
    queryFn: () => answer(facts.state.$get()),
  });
  const actions = (
    <>
      <HazardChoice />
      <PagesButton />
      <SchemaButton />
    </>
  );
  return (
    <Screen
      title="Facts"
      lead="The figures and the places, how they changed, and who said so"
      actions={actions}
    >
      <Loaded query={state}>
        {({ fresh }) =>
          fresh === null ? (
            <Empty
              title="The posts have not been read yet"
              action={<ReadButton>Read facts and places</ReadButton>}
            >
              Afterword reads tolls, measurements and place names from the posts, on this computer.
            </Empty>
          ) : (
            <Findings isFresh={fresh} />
          )
        }
      </Loaded>
    </Screen>
  );
}

import { Alert, Button, Group, NativeSelect, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { RunSummary } from '../../core/bursts/review/summary.ts';
import type { RunHeading } from '../../core/bursts/runs/store.ts';
import { watchedBy } from '../../core/present/replay/comparison.ts';
import { answer } from '../api/client.ts';
import { Empty } from '../components/Empty.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { NamedTabs } from '../components/NamedTabs.tsx';
import { Screen } from '../components/Screen.tsx';
import { AlertsTab } from './alerts/AlertsTab.tsx';
import { CompareTab } from './CompareTab.tsx';
import { EventDrawer } from './event/EventDrawer.tsx';
import { OfficialTab } from './official/OfficialTab.tsx';
import { PlayerTab } from './PlayerTab.tsx';
import { PolicyTab } from './policy/PolicyTab.tsx';
import {
  move,
  type Reading,
  replay,
  TABS,
  toRun,
  usePlace,
  useReview,
  useRuns,
} from './reading.ts';
import { ChangedRules, RulesBar } from './RulesBar.tsx';
import { NewReplay, useStartReplay } from './setup/NewReplay.tsx';

function StaleNotice({ run }: { run: RunHeading }): ReactNode {
  const start = useStartReplay();
  return (
    <Alert color="yellow" py={6}>
      <Group justify="space-between">
        The posts in play or the declared outages have changed since this replay.
        <Button variant="default" loading={start.isPending} onClick={() => start.mutate(run)}>
          Replay again
        </Button>
      </Group>
    </Alert>
  );
}

function OpenTab({ reading, summary }: { reading: Reading; summary: RunSummary }): ReactNode {
  const { tab } = usePlace();
  if (tab === 'Official timeline') return <OfficialTab reading={reading} />;
  if (tab === 'Compare runs') return <CompareTab run={reading.run} />;
  if (summary.replayed === 0) {
    return (
      <Empty title="Nothing to replay">
        A replay needs posts with a date and a time of day, from the profile's region if it has one.
      </Empty>
    );
  }
  if (tab === 'Alerts' || !summary.stretch)
    return <AlertsTab reading={reading} summary={summary} />;
  if (tab === 'Player')
    return <PlayerTab reading={reading} stretch={summary.stretch} opening={summary.opening} />;
  return <PolicyTab reading={reading} />;
}

function RunReview({ run }: { run: RunHeading }): ReactNode {
  const { rules, tab, event } = usePlace();
  const reading = { run: run.id, rules };
  const summary = useReview('summary', reading, (request) =>
    answer(replay.review.summary.$post(request)),
  );
  return (
    <Loaded query={summary}>
      {(data) => (
        <>
          {run.stale && <StaleNotice run={run} />}
          <RulesBar run={run} summary={data} />
          <NamedTabs names={TABS} open={tab} onOpen={(name) => move({ tab: name })}>
            {(list, panel) => (
              <Stack gap="sm">
                {list}
                {panel(<OpenTab reading={reading} summary={data} />)}
              </Stack>
            )}
          </NamedTabs>
          {event !== null && <EventDrawer reading={reading} event={event} />}
        </>
      )}
    </Loaded>
  );
}

export default function ReplayScreen(): ReactNode {
  const query = useRuns();
  const place = usePlace();
  const [isSettingUp, setup] = useDisclosure();
  const { runs = [], main } = query.data ?? {};
  const usual = runs.find(({ profile }) => profile.watch === place.watch)?.id ?? main;
  const run = runs.find(({ id }) => id === (place.run ?? usual));
  const actions = (
    <>
      {run && <ChangedRules run={run.id} />}
      {run && (
        <NativeSelect
          aria-label="Run"
          value={run.id}
          onChange={({ target }) => move(toRun(Number(target.value)))}
          data={runs.map(({ id, profile, stale }) => ({
            value: `${id}`,
            label: `Run ${id}: ${profile.name}, ${watchedBy(profile)}${stale ? ' (out of date)' : ''}`,
          }))}
        />
      )}
      <Button onClick={setup.open}>New replay</Button>
    </>
  );
  return (
    <Screen title="Replay" lead="When would we have known?" actions={actions}>
      <Loaded query={query}>
        {() =>
          run ? (
            <RunReview key={run.id} run={run} />
          ) : (
            <Empty title="No replay yet">
              A replay goes through the posts in order, as an alert system would have met them, and
              shows each message that it would have sent. Start one with New replay.
            </Empty>
          )
        }
      </Loaded>
      {isSettingUp && <NewReplay from={run} onClose={setup.close} />}
    </Screen>
  );
}

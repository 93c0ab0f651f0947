import { Tabs } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { LabelTask } from '../../core/labels/definitions.ts';
import { answer } from '../api/client.ts';
import { Loaded } from '../components/Loaded.tsx';
import { Screen } from '../components/Screen.tsx';
import { tasks } from './api.ts';
import { DecisionList } from './DecisionList.tsx';
import { setDesk, type Tab, TABS, useDesk } from './desk.ts';
import { FilterTab } from './FilterTab.tsx';
import { PeriodsTab } from './periods/PeriodsTab.tsx';
import { PostQueue } from './queue/PostQueue.tsx';
import { ThreadQueue } from './queue/ThreadQueue.tsx';
import { RankingTab } from './RankingTab.tsx';
import { SearchTab } from './SearchTab.tsx';
import { FirstTask } from './tasks/FirstTask.tsx';
import { TaskBar } from './tasks/TaskBar.tsx';

const TASK_TABS = {
  Threads: ThreadQueue,
  Posts: PostQueue,
  Search: SearchTab,
  Decisions: DecisionList,
  Ranking: RankingTab,
};

function Desk({ all }: { all: LabelTask[] }): ReactNode {
  const desk = useDesk();
  const task = all.find(({ name }) => name === desk.task) ?? all.at(0);
  const sought = task?.labels.find(({ name }) => name === desk.sought) ?? task?.labels.at(0);
  const props = task && sought && { task, goal: { task: task.name, label: sought.name } };

  const bodyOf = (tab: Tab): ReactNode => {
    if (tab === 'Periods') return <PeriodsTab />;
    if (tab === 'Filter') return <FilterTab />;
    const Body = TASK_TABS[tab];
    return props ? <Body key={JSON.stringify(props.goal)} {...props} /> : <FirstTask />;
  };
  return (
    <Screen
      title="Label"
      lead="Teach Afterword what you are looking for"
      actions={props && <TaskBar all={all} {...props} />}
    >
      <Tabs value={desk.tab} onChange={(tab) => setDesk({ tab: tab as Tab })} mt={-8}>
        <Tabs.List>
          {TABS.map((tab) => (
            <Tabs.Tab key={tab} value={tab} py={6} ml={tab === 'Periods' ? 'auto' : 0}>
              {tab}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel key={desk.tab} value={desk.tab} pt="sm">
          {bodyOf(desk.tab)}
        </Tabs.Panel>
      </Tabs>
    </Screen>
  );
}

export default function LabelScreen(): ReactNode {
  const all = useQuery({ queryKey: ['tasks'], queryFn: () => answer(tasks.$get()) });
  return <Loaded query={all}>{(loaded) => <Desk all={loaded} />}</Loaded>;
}

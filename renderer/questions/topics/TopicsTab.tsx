import { Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { gapMarkers } from '../../../core/present/questions/gaps.ts';
import {
  type Topic,
  type TopicComparison,
  topicChart,
  type TopicMeasure,
} from '../../../core/present/questions/topics.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { useSelection } from '../../shell/view.ts';
import { questions, useGaps } from '../api.ts';
import { FormDialog, queryField } from '../parts/FormDialog.tsx';
import { Columns, Note } from '../parts/layout.tsx';
import { TopicTable } from './TopicTable.tsx';
import { Widen } from './Widen.tsx';

const MEASURES = [
  { value: 'count', label: 'Count' },
  { value: 'share', label: 'Share' },
];

function TopicChart({ comparison }: { comparison: TopicComparison }): ReactNode {
  const [measure, setMeasure] = useState<TopicMeasure>('count');
  const gaps = useGaps().data;
  const spec = useMemo(
    () => ({ ...topicChart(comparison, measure), markers: gapMarkers(gaps ?? []) }),
    [comparison, measure, gaps],
  );
  const choice = (
    <SegmentedControl
      aria-label="Measure"
      data={MEASURES}
      value={measure}
      onChange={(value) => setMeasure(value as TopicMeasure)}
    />
  );
  return <Chart spec={spec} actions={choice} height={215} />;
}

function Offers({ onAdd }: { onAdd: (topic: Topic) => void }): ReactNode {
  const { data = [] } = useQuery({
    queryKey: ['suggested topics'],
    queryFn: () => answer(questions.topics.suggestions.$get()),
  });
  return (
    <Group gap={4} mt={6}>
      {data.length > 0 && <Note>Also compare:</Note>}
      {data.map((topic, index) => (
        <Button key={index} size="compact-xs" variant="light" onClick={() => onAdd(topic)}>
          {topic.name}
        </Button>
      ))}
    </Group>
  );
}

function Topics({ comparison }: { comparison: TopicComparison }): ReactNode {
  const { topics, isUsual } = comparison;
  const { query } = useSelection();
  const [chosenName, choose] = useState<string>();
  const [editing, setEditing] = useState<Topic>();
  const chosen = topics.find(({ name }) => name === chosenName) ?? topics.at(0);

  const put = (json: Topic & { replacing?: string }): Promise<unknown> =>
    answer(questions.topics.save.$post({ json }));
  /** The usual topics on screen become the analyst's own at the first change, so that they stay. */
  const adoptUsual = async (): Promise<void> => {
    for (const { name, query } of isUsual ? topics : []) await put({ name, query });
  };
  const saveTopic = async (topic: Topic, replacing?: string): Promise<void> => {
    await adoptUsual();
    await put({ ...topic, replacing });
    choose(topic.name.trim());
  };
  const save = useAction((topic: Topic) => saveTopic(topic));
  const remove = useAction(async (name: string) => {
    await adoptUsual();
    await answer(questions.topics.remove.$post({ json: { name } }));
  });

  const add = (
    <Button
      variant="default"
      leftSection={<Plus size={14} />}
      onClick={() => setEditing({ name: '', query })}
    >
      Add a topic
    </Button>
  );
  return (
    <Stack gap="sm">
      {topics.some(({ peak }) => peak !== null) && <TopicChart comparison={comparison} />}
      <Columns widths={chosen ? 'minmax(0, 1fr) 300px' : '1fr'}>
        <Panel
          title={isUsual && chosen ? 'The usual topics of a review' : 'Your topics'}
          actions={add}
        >
          {chosen ? (
            <TopicTable
              {...{ comparison, chosen }}
              onChoose={choose}
              onEdit={setEditing}
              onRemove={remove.mutate}
            />
          ) : (
            <Empty title="No topics yet">
              Name a query, such as power cuts or one town, to follow it over time beside others.
            </Empty>
          )}
          {!isUsual && <Offers onAdd={save.mutate} />}
        </Panel>
        {chosen && !chosen.problem && <Widen topic={chosen} onChange={save.mutate} />}
      </Columns>
      {editing && (
        <FormDialog
          title={editing.name ? 'Change the topic' : 'Add a topic'}
          fields={{
            name: { label: 'Name', initial: editing.name, placeholder: 'Power' },
            query: queryField(editing.query, 'outage OR blackout OR "no power"'),
          }}
          submit="Save"
          save={(topic) => saveTopic(topic, editing.name || undefined)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Stack>
  );
}

export function TopicsTab(): ReactNode {
  const comparison = useQuery({
    queryKey: ['topics'],
    queryFn: () => answer(questions.topics.$get()),
  });
  return <Loaded query={comparison}>{(loaded) => <Topics comparison={loaded} />}</Loaded>;
}

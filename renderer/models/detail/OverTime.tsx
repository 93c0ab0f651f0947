import { Button, Checkbox, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import type { PredictionsOverTime } from '../../../core/present/models/figures.ts';
import { formatNumber } from '../../../core/present/format.ts';
import { predictionsChart } from '../../../core/present/models/charts.ts';
import { INFORMATIVE_QUERY } from '../../../core/present/models/queries.ts';
import { answer } from '../../api/client.ts';
import { finished } from '../../api/jobs.ts';
import { useAction } from '../../api/queries.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { SpotCheckLink } from '../../questions/SpotCheckLink.tsx';
import { models } from '../api.ts';

const TITLE = 'Predictions over time';

function ClassifyButton({ model, children }: { model: string; children: string }): ReactNode {
  const classifying = useAction(() => finished(answer(models.classify.$post({ json: { model } }))));
  return (
    <Button loading={classifying.isPending} onClick={() => classifying.mutate()}>
      {children}
    </Button>
  );
}

function Counted({
  found,
  actions,
}: {
  found: PredictionsOverTime;
  actions: ReactNode;
}): ReactNode {
  const shown = useMemo(() => [...found.labels, found.unfamiliar], [found]);
  const spec = useMemo(() => predictionsChart(TITLE, found, shown), [found, shown]);
  const lead = (
    <Group gap="0 10px">
      {shown.map(({ label, query, posts }) => (
        <PostsLink key={query} to={{ query }}>
          {label} {formatNumber(posts)}
        </PostsLink>
      ))}
      <SpotCheckLink />
    </Group>
  );
  if (found.unfamiliar.counts.length > 0)
    return <Chart spec={spec} lead={lead} actions={actions} height={240} />;
  return (
    <Panel title={TITLE} lead={lead} actions={actions}>
      <Empty title="No post has a time">The counts above still lead to their posts.</Empty>
    </Panel>
  );
}

/** What a model made of the posts, with the unfamiliar ones apart. */
export function OverTime({ model }: { model: string }): ReactNode {
  const [isLayered, setLayered] = useState(false);
  const within = isLayered ? INFORMATIVE_QUERY : '';
  const overTime = useQuery({
    queryKey: ['models', 'over-time', model, within],
    queryFn: ({ signal }) =>
      answer(models['over-time'].$post({ json: { model, within } }, { init: { signal } })),
    placeholderData: (earlier) => earlier,
  });
  const layers = model !== 'informative' && (
    <Checkbox
      label="Informative posts only"
      checked={isLayered}
      onChange={(event) => setLayered(event.currentTarget.checked)}
    />
  );
  if (overTime.data) {
    const again = <ClassifyButton model={model}>Bring up to date</ClassifyButton>;
    return <Counted found={overTime.data} actions={overTime.data.stale ? again : layers} />;
  }
  return (
    <Panel title={TITLE} actions={isLayered && layers}>
      <Loaded query={overTime}>
        {() => (
          <Empty
            title="Not run on this case"
            action={<ClassifyButton model={model}>Classify the posts</ClassifyButton>}
          >
            Each post gets a label and its probabilities, which you can then search by.
          </Empty>
        )}
      </Loaded>
    </Panel>
  );
}

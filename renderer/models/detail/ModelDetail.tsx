import { SimpleGrid } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import type { ModelEntry } from '../../../core/learning/catalogue.ts';
import type { Training } from '../../../core/learning/train.ts';
import {
  curveChart,
  reliabilityChart,
  thresholdChart,
} from '../../../core/present/models/charts.ts';
import { mistakenPosts } from '../../../core/present/models/queries.ts';
import { readCurve } from '../../../core/present/models/results.ts';
import { term } from '../../../core/present/query.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Term } from '../../components/Term.tsx';
import { CardPanel } from './CardPanel.tsx';
import { Confusion } from './Confusion.tsx';
import { Headline } from './Headline.tsx';
import { Mistakes } from './Mistakes.tsx';
import { OverTime } from './OverTime.tsx';
import { TryText } from './TryText.tsx';

const COLUMNS = { base: 1, md: 2 };

function Curve({ entry: { card, training } }: { entry: ModelEntry }): ReactNode {
  const task = training?.task;
  const spec = useMemo(
    () => curveChart(card.curves, task === undefined ? undefined : { query: term('label', task) }),
    [card, task],
  );
  if (card.curves.length === 0) return null;
  const reading = training
    ? readCurve(card.curves[0])
    : 'Measured when the model was built, on posts held out from it.';
  const lead = (
    <>
      {reading} The band is the{' '}
      <Term means="One standard deviation each way, over several choices of the posts to hold out.">
        spread
      </Term>
      .
    </>
  );
  return <Chart spec={spec} lead={lead} height={240} />;
}

function ProbabilityCharts({ training: { name, evaluation } }: { training: Training }): ReactNode {
  const specs = useMemo(
    () => [
      thresholdChart(name, evaluation.labels, evaluation.thresholds),
      reliabilityChart(evaluation.reliability, mistakenPosts(name, evaluation.labels)),
    ],
    [name, evaluation],
  );
  return (
    <SimpleGrid cols={COLUMNS} spacing="sm">
      <Chart
        spec={specs[0]}
        lead="Asking for a higher probability finds fewer posts, and more of them are right."
      />
      <Chart
        spec={specs[1]}
        lead="Of the posts given 80%, about 80% should be right. A point leads to the mistakes."
      />
    </SimpleGrid>
  );
}

export function ModelDetail({ entry }: { entry: ModelEntry }): ReactNode {
  const { training } = entry;
  return (
    <>
      <Headline entry={entry} />
      <SimpleGrid cols={entry.card.curves.length > 0 ? COLUMNS : 1} spacing="sm">
        <Curve entry={entry} />
        {training ? <Confusion training={training} /> : <OverTime model={entry.name} />}
      </SimpleGrid>
      {training && (
        <>
          <SimpleGrid cols={COLUMNS} spacing="sm">
            <Mistakes training={training} />
            <OverTime model={entry.name} />
          </SimpleGrid>
          <ProbabilityCharts training={training} />
        </>
      )}
      <SimpleGrid cols={COLUMNS} spacing="sm">
        <CardPanel entry={entry} />
        <TryText model={entry.name} />
      </SimpleGrid>
    </>
  );
}

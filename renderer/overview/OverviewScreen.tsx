import type { ReactNode } from 'react';
import { Screen } from '../components/Screen.tsx';
import { Columns } from '../questions/parts/layout.tsx';
import { HazardChoice } from '../shell/HazardChoice.tsx';
import { useCase } from '../shell/open-case.ts';
import { CoverageBrief } from './CoverageBrief.tsx';
import { FindingsPanel } from './FindingsPanel.tsx';
import { NextSteps } from './NextSteps.tsx';
import { NoPosts } from './NoPosts.tsx';
import { useProgress } from './progress.ts';

export default function OverviewScreen(): ReactNode {
  const { posts } = useCase();
  const progress = useProgress();
  if (posts === 0) {
    return (
      <Screen title="Overview">
        <NoPosts {...progress} />
      </Screen>
    );
  }
  const isBusy = Boolean(progress.importing ?? progress.analysing);
  return (
    <Screen
      title="Overview"
      lead="What this archive covers, and what it shows"
      actions={<HazardChoice disabled={isBusy} />}
    >
      <CoverageBrief />
      <Columns widths="minmax(0, 1fr) 290px">
        <FindingsPanel {...progress} />
        <NextSteps />
      </Columns>
    </Screen>
  );
}

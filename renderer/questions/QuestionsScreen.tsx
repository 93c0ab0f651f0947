import type { ReactNode } from 'react';
import { NamedTabs } from '../components/NamedTabs.tsx';
import { Screen } from '../components/Screen.tsx';
import { AccountsTab } from './accounts/AccountsTab.tsx';
import { SpotChecksTab } from './checks/SpotChecksTab.tsx';
import { ClaimsTab } from './claims/ClaimsTab.tsx';
import { CoverageTab } from './coverage/CoverageTab.tsx';
import { ExclusionsTab } from './exclusions/ExclusionsTab.tsx';
import { type QuestionTab, useQuestionTab } from './tabs.ts';
import { TopicsTab } from './topics/TopicsTab.tsx';

const TABS: Record<QuestionTab, { asks: string; Body: () => ReactNode }> = {
  Coverage: { asks: 'What can this archive tell us?', Body: CoverageTab },
  Exclusions: { asks: 'What does not belong?', Body: ExclusionsTab },
  Topics: { asks: 'What was talked about, and when?', Body: TopicsTab },
  Claims: { asks: 'Which rumours spread?', Body: ClaimsTab },
  'Our accounts': { asks: 'Did our warnings get through?', Body: AccountsTab },
  'Spot checks': { asks: 'Do the model’s shares hold up?', Body: SpotChecksTab },
};

export default function QuestionsScreen(): ReactNode {
  const { tab } = useQuestionTab();
  const { asks, Body } = TABS[tab];
  const names = Object.keys(TABS) as QuestionTab[];
  return (
    <NamedTabs names={names} open={tab} onOpen={(name) => useQuestionTab.setState({ tab: name })}>
      {(list, panel) => (
        <Screen title="Questions" lead={asks} actions={list}>
          {panel(<Body />)}
        </Screen>
      )}
    </NamedTabs>
  );
}

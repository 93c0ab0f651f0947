import { Clock, EyeOff, FileText, ListTodo, Megaphone, ShieldQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../core/present/format.ts';
import { USUAL_SAMPLE } from '../../core/present/questions/checks.ts';
import { Panel } from '../components/Panel.tsx';
import {
  useCheckableModels,
  useClaims,
  useCoverage,
  useOfficialAccounts,
  useSpotCheck,
  useSuggestedAccounts,
  useSuggestedClaims,
  useSuggestedExclusions,
} from '../questions/api.ts';
import { showQuestion } from '../questions/tabs.ts';
import { useCase, ZONE_FIELD } from '../shell/open-case.ts';
import { showScreen } from '../shell/view.ts';
import { AlertsStep, TimelineStep } from './ReplaySteps.tsx';
import { Step } from './Step.tsx';

const NAMED = 2;

function openZoneField(): void {
  const field = document.getElementById(ZONE_FIELD);
  field?.focus();
  field?.click();
}

function ZoneStep(): ReactNode {
  const { zone } = useCase();
  const isDated = typeof useCoverage().data?.first === 'number';
  if (zone !== 'UTC' || !isDated) return null;
  return (
    <Step
      title="Choose the local time zone"
      detail="Until you do, the screens and the report give times in UTC."
      Icon={Clock}
      onOpen={openZoneField}
    />
  );
}

function JunkStep(): ReactNode {
  const top = useSuggestedExclusions().data?.at(0);
  if (!top) return null;
  const detail = `${top.name} has ${countOf(top.posts, 'post')} that may not belong.`;
  return (
    <Step
      title="Weed out junk"
      detail={detail}
      Icon={EyeOff}
      onOpen={() => showQuestion('Exclusions')}
    />
  );
}

function ClaimsStep(): ReactNode {
  const [claims = [], suggested = []] = [useClaims().data, useSuggestedClaims().data];
  if (claims.length + suggested.length === 0) return null;
  const ruled = claims.filter(({ verdict }) => verdict).length;
  const doubted = suggested.filter(({ doubts }) => doubts > 0).length;
  const detail =
    claims.length > 0
      ? `You have ruled on ${ruled} of ${countOf(claims.length, 'claim')}.`
      : `${countOf(suggested.length, 'possible claim')}${doubted > 0 ? `, ${doubted} of them called fake or untrue by someone` : ' from the most copied posts'}.`;
  const isDone = claims.length > 0 && ruled === claims.length;
  return (
    <Step
      title="Rule on rumours"
      {...{ detail, isDone }}
      Icon={ShieldQuestion}
      onOpen={() => showQuestion('Claims')}
    />
  );
}

function AccountsStep(): ReactNode {
  const [named = [], suggested = []] = [useOfficialAccounts().data, useSuggestedAccounts().data];
  const likely = suggested.slice(0, NAMED).map(({ name }) => `@${name}`);
  const detail =
    named.length > 0
      ? `You have named ${countOf(named.length, 'account')}.`
      : `See whether their warnings got through.${likely.length > 0 ? ` Perhaps ${likely.join(' or ')}?` : ''}`;
  return (
    <Step
      title="Name the official accounts"
      detail={detail}
      isDone={named.length > 0}
      Icon={Megaphone}
      onOpen={() => showQuestion('Our accounts')}
    />
  );
}

function CheckStep(): ReactNode {
  const result = useSpotCheck('type').data?.result;
  const detail = result
    ? `Corrected by ${countOf(result.checked, 'post')} that you read.`
    : `They are a model’s estimates until you read ${USUAL_SAMPLE} posts at random.`;
  return (
    <Step
      title="Spot-check the shares"
      detail={detail}
      isDone={!!result}
      Icon={ListTodo}
      onOpen={() => showQuestion('Spot checks')}
    />
  );
}

/** What only the analyst can decide, and then the report. */
export function NextSteps(): ReactNode {
  const isTyped = useCheckableModels().data?.includes('type');
  return (
    <Panel title="For you to decide">
      <ZoneStep />
      <JunkStep />
      <AlertsStep />
      <TimelineStep />
      <ClaimsStep />
      <AccountsStep />
      {isTyped && <CheckStep />}
      <Step
        title="Read the draft report"
        detail="Every finding, with its sources and limits."
        Icon={FileText}
        onOpen={() => showScreen('Report')}
      />
    </Panel>
  );
}

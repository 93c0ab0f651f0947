import { useQuery } from '@tanstack/react-query';
import { BellRing, Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../core/present/format.ts';
import { answer } from '../api/client.ts';
import { useOfficialEntries } from '../replay/official-markers.ts';
import { replay, showReplay, useRuns } from '../replay/reading.ts';
import { Step } from './Step.tsx';

export function AlertsStep(): ReactNode {
  const main = useRuns().data?.main;
  const runs = typeof main === 'number' ? [main] : [];
  const compared = useQuery({
    queryKey: ['replay', 'compare', runs],
    queryFn: () => answer(replay.runs.compare.$post({ json: { runs } })),
    enabled: runs.length > 0,
  });
  const { notifications = 0, unmarked = 0 } = compared.data?.at(0)?.performance ?? {};
  if (notifications === 0) return null;
  return (
    <Step
      title="Say which alerts were false"
      detail={`You have marked ${notifications - unmarked} of ${countOf(notifications, 'notification')}.`}
      isDone={unmarked === 0}
      Icon={BellRing}
      onOpen={() => showReplay('Alerts')}
    />
  );
}

export function TimelineStep(): ReactNode {
  const entries = useOfficialEntries().data?.length ?? 0;
  if (typeof useRuns().data?.main !== 'number') return null;
  return (
    <Step
      title="Enter the official timeline"
      detail={
        entries > 0
          ? `It has ${countOf(entries, 'entry', 'entries')}.`
          : 'Lead times are measured against its warnings and impact.'
      }
      isDone={entries > 0}
      Icon={Siren}
      onOpen={() => showReplay('Official timeline')}
    />
  );
}

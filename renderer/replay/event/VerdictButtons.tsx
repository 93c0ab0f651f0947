import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { EventRow } from '../../../core/bursts/review/summary.ts';
import type { Verdict } from '../../../core/bursts/review/verdicts.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { type Reading, replay } from '../reading.ts';

const VERDICTS: Record<Verdict, string> = { real: 'Real', false: 'False' };

/** Pressing the verdict that an event has takes it back. */
export function VerdictButtons({
  reading,
  event,
}: {
  reading: Reading;
  event: EventRow;
}): ReactNode {
  const mark = useAction((verdict: Verdict | null) =>
    answer(replay.review.mark.$post({ json: { ...reading, event: event.id, verdict } })),
  );
  return (
    <Button.Group aria-label={`Verdict on event ${event.id}`}>
      {(Object.keys(VERDICTS) as Verdict[]).map((verdict) => {
        const isGiven = event.verdict === verdict;
        return (
          <Button
            key={verdict}
            size="compact-xs"
            variant={isGiven ? 'filled' : 'default'}
            color={verdict === 'real' ? undefined : 'gray.7'}
            aria-pressed={isGiven}
            onClick={() => mark.mutate(isGiven ? null : verdict)}
          >
            {VERDICTS[verdict]}
          </Button>
        );
      })}
    </Button.Group>
  );
}

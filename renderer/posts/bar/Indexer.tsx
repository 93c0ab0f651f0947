import { useIsFetching, useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { answer } from '../../api/client.ts';
import { useRunningJobs } from '../../api/jobs.ts';
import { search } from '../api.ts';

/** One request often follows another, so a shorter pause is not idleness. */
const IDLE_MS = 300;

/** Has the case indexed for searching, whenever nothing on screen is waiting for it. */
export function Indexer(): null {
  const hasJobs = useRunningJobs(({ running }) => running.length > 0);
  const isIdle = useIsFetching() === 0 && !hasJobs;
  // Without its index a case is searched more slowly, so a failure is not worth a message.
  const indexing = useMutation({
    mutationFn: () => answer(search.prepare.$post()).catch(console.warn),
  });
  const start = useEffectEvent(() => indexing.isPending || indexing.mutate());
  useEffect(() => {
    const timer = isIdle ? setTimeout(() => start(), IDLE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isIdle]);
  return null;
}

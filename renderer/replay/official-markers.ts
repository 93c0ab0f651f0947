import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Marker } from '../../core/present/chart.ts';
import { type OfficialEntry, officialMarkers } from '../../core/present/replay/official.ts';
import { answer, client } from '../api/client.ts';

export function useOfficialEntries(): UseQueryResult<OfficialEntry[]> {
  return useQuery({
    queryKey: ['replay', 'official'],
    queryFn: () => answer(client('replay').official.$get()),
  });
}

/** The official timeline, which overlays every chart of time. */
export function useOfficialMarkers(): Marker[] {
  const { data } = useOfficialEntries();
  return useMemo(() => officialMarkers(data ?? []), [data]);
}

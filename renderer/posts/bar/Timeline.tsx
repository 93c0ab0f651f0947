import { ActionIcon, Center, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Selection } from '../../../core/present/selection.ts';
import { answer } from '../../api/client.ts';
import { useCase } from '../../shell/open-case.ts';
import { useSelection } from '../../shell/view.ts';
import { search, until } from '../api.ts';
import { useHasNoListLoading } from '../list/pages.ts';
import { STRIP_HEIGHT, TimelineStrip } from './TimelineStrip.tsx';

type Range = Omit<Selection, 'query'>;

function overlaps(a: Range, b: Range): boolean {
  return (a.from ?? -Infinity) < (b.to ?? Infinity) && (b.from ?? -Infinity) < (a.to ?? Infinity);
}

/** The brushable timeline, over the whole case or the ranges that have been zoomed into. */
export function Timeline(): ReactNode {
  const { query, ...range } = useSelection();
  const { posts } = useCase();
  const [allZooms, setZooms] = useState<Range[]>([]);
  // A range that a chart selects is never out of sight.
  const zooms = allZooms.filter((zoom) => overlaps(zoom, range));
  const window = zooms.at(-1) ?? {};
  const json = { query, ...window };
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['search', 'timeline', json],
    queryFn: async ({ signal }) => ({
      query,
      timeline: await answer(search.timeline.$post({ json }, until(signal))),
    }),
    placeholderData: keepPreviousData,
    enabled: useHasNoListLoading(),
  });

  if (!data || data.timeline.timed.length === 0) {
    return (
      <Center h={STRIP_HEIGHT}>
        <Text size="xs" c="dimmed" lineClamp={2}>
          {error?.message ??
            (data && posts > 0 && 'No post in this case has a date, so there is no timeline.')}
        </Text>
      </Center>
    );
  }
  const hasRange = range.from !== undefined || range.to !== undefined;
  const canZoomIn = hasRange && (range.from !== window.from || range.to !== window.to);
  const button = (label: string, icon: ReactNode, to: Range[] | false): ReactNode => (
    <ActionIcon
      size="sm"
      bg="none"
      aria-label={label}
      title={label}
      disabled={!to}
      onClick={() => to && setZooms(to)}
    >
      {icon}
    </ActionIcon>
  );
  const zoom = (
    <>
      {button('Zoom into the range', <ZoomIn size={14} />, canZoomIn && [...zooms, range])}
      {button('Zoom out', <ZoomOut size={14} />, zooms.length > 0 && zooms.slice(0, -1))}
    </>
  );
  return (
    <div
      aria-busy={isPlaceholderData}
      style={{ height: STRIP_HEIGHT, opacity: isPlaceholderData ? 0.5 : 1 }}
    >
      <TimelineStrip {...data} zoom={zoom} />
    </div>
  );
}

import { ActionIcon, Box, Group, Modal, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Maximize2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { countOf } from '../../../core/present/format.ts';
import { allOf } from '../../../core/present/query.ts';
import { explainGap, GAP_NAMES, gapMarkers } from '../../../core/present/questions/gaps.ts';
import { KIND_TITLES, officialMarkers } from '../../../core/present/replay/official.ts';
import type { Timeline } from '../../../core/search/browse/timeline.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { fromWallClock } from '../../components/chart/figure.ts';
import { Plot } from '../../components/chart/Plot.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { useGaps } from '../../questions/api.ts';
import { useOfficialEntries } from '../../replay/official-markers.ts';
import { useCase } from '../../shell/open-case.ts';
import { select, showPosts, useSelection } from '../../shell/view.ts';
import { timelineChart, timelineFigure } from './timeline-figure.ts';

export const STRIP_HEIGHT = 62;

/** The matches over time. Dragging selects a range, and a click shows a bar's posts. */
export function TimelineStrip({
  timeline,
  zoom,
}: {
  timeline: Timeline;
  zoom: ReactNode;
}): ReactNode {
  const { zone } = useCase();
  const selection = useSelection();
  const { query } = selection;
  const gaps = useGaps().data;
  const official = useOfficialEntries().data;
  const [isEnlarged, { open, close }] = useDisclosure();
  const spec = useMemo(() => timelineChart(timeline, query, zone), [timeline, query, zone]);
  const enlarged = useMemo(() => ({ ...spec, markers: gapMarkers(gaps ?? []) }), [spec, gaps]);
  const figure = useMemo(() => {
    const shaded = (gaps ?? []).map((gap) => ({
      at: gap.start,
      to: gap.end,
      label: `${GAP_NAMES[gap.kind]}. ${explainGap(gap)}`,
    }));
    const moments = (official ?? []).map((entry) => ({
      ...officialMarkers([entry])[0],
      label: `${entry.label || KIND_TITLES[entry.kind]}${entry.noLaterThan ? ' (no later than)' : ''}`,
    }));
    return timelineFigure(spec, [...shaded, ...moments], selection, zone);
  }, [spec, gaps, official, selection, zone]);

  const brush = (...ends: (number | string)[]): void => {
    const { start, width } = timeline;
    const bars = ends.map((end) => (fromWallClock(String(end), zone) - start) / width);
    const [first, last] = [Math.floor(Math.min(...bars)), Math.ceil(Math.max(...bars))];
    select({ query, from: start + first * width, to: start + last * width });
  };
  const pick = (series: number, bar: number): void => {
    const posts = spec.series.at(series)?.posts?.[bar];
    if (!posts) return;
    close();
    showPosts(posts);
  };
  return (
    <Group gap={4} wrap="nowrap" align="start">
      <Box flex={1} miw={0}>
        <Plot
          figure={figure}
          label={`Timeline: ${spec.y.title}, in ${zone}`}
          height={STRIP_HEIGHT}
          onBrush={brush}
          onPick={pick}
        />
      </Box>
      <Stack gap={0} w={116} align="end">
        <Text fz={11} lh={1.25} c="dimmed" ta="right" maw="100%" truncate title={zone}>
          {spec.y.title}
          <br />
          {zone}
        </Text>
        <Text fz={11} lh={1.25} mih={12}>
          {timeline.undated > 0 && (
            <PostsLink to={{ query: allOf(query, 'is:undated') }}>
              {countOf(timeline.undated, 'undated post')}
            </PostsLink>
          )}
        </Text>
        <Group gap={0}>
          {zoom}
          <ActionIcon
            size="sm"
            aria-label="Enlarge the timeline"
            title="Enlarge, save or pin"
            onClick={open}
          >
            <Maximize2 size={13} />
          </ActionIcon>
        </Group>
      </Stack>
      <Modal opened={isEnlarged} onClose={close} title="Timeline" size="90%">
        <Chart spec={enlarged} height={400} onPick={pick} />
      </Modal>
    </Group>
  );
}

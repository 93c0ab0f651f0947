import { ActionIcon, Group, Modal, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Maximize2 } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import { countOf } from '../../../core/present/format.ts';
import { allOf } from '../../../core/present/query.ts';
import { explainGap, GAP_NAMES, gapMarkers } from '../../../core/present/questions/gaps.ts';
import { KIND_TITLES, officialMarkers } from '../../../core/present/replay/official.ts';
import type { Timeline } from '../../../core/search/browse/timeline.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Plot } from '../../components/chart/Plot.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { useGaps } from '../../questions/api.ts';
import { useOfficialEntries } from '../../replay/official-markers.ts';
import { useCase } from '../../shell/open-case.ts';
import { showPosts } from '../../shell/view.ts';
import { Brush } from './Brush.tsx';
import { timelineChart, timelineFigure } from './timeline-figure.ts';

export const STRIP_HEIGHT = 62;

/** The matches over time. Dragging selects a range, and a click shows a bar's posts. */
export function TimelineStrip({
  timeline,
  query,
  zoom,
}: {
  timeline: Timeline;
  /** The query that the timeline is of. */
  query: string;
  zoom: ReactNode;
}): ReactNode {
  const { zone } = useCase();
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
    return timelineFigure(spec, [...shaded, ...moments], zone);
  }, [spec, gaps, official, zone]);

  // Plotly takes the end of a drag for a click.
  const wasDragged = useRef(false);
  const pick = (series: number, bar: number): void => {
    const posts = spec.series.at(series)?.posts?.[bar];
    if (!posts) return;
    close();
    showPosts(posts);
  };
  return (
    <Group gap={4} wrap="nowrap" align="start">
      <Brush timeline={timeline} onDrag={(isDrag) => (wasDragged.current = isDrag)}>
        <Plot
          figure={figure}
          label={`Timeline: ${spec.y.title}, in ${zone}`}
          height={STRIP_HEIGHT}
          onPick={(series, bar) => wasDragged.current || pick(series, bar)}
        />
      </Brush>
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

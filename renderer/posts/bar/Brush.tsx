import { clamp } from '@mantine/hooks';
import { type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { COLOURS } from '../../../core/present/chart.ts';
import type { Timeline } from '../../../core/search/browse/timeline.ts';
import { fromWallClock, wallClock } from '../../components/chart/figure.ts';
import { useCase } from '../../shell/open-case.ts';
import { select, useSelection } from '../../shell/view.ts';
import { endOf, STRIP_MARGIN } from './timeline-figure.ts';

/** A shorter movement is a click. */
const LEAST_DRAG_PIXELS = 6;

/** Two places along the time axis, each from 0 to 1. */
type Shares = [number, number];

interface Props {
  timeline: Timeline;
  /** Hears false when the pointer goes down, and true once that has become a drag. */
  onDrag: (isDrag: boolean) => void;
  /** The timeline's chart. */
  children: ReactNode;
}

/** The chart's axis is even in the time on the wall, which summer time makes jump. */
function axisOf(
  timeline: Timeline,
  zone: string,
): Record<'shareOf' | 'timeAt', (value: number) => number> {
  const onWall = (time: number): number => fromWallClock(wallClock(time, zone), 'UTC');
  const [first, last] = [timeline.start, endOf(timeline)].map(onWall);
  return {
    shareOf: (time) => clamp((onWall(time) - first) / (last - first), 0, 1),
    timeAt: (share) => fromWallClock(wallClock(first + share * (last - first), 'UTC'), zone),
  };
}

function Band({ shares }: { shares: Shares }): ReactNode {
  const style = {
    position: 'absolute',
    inset: `0 ${100 * (1 - Math.max(...shares))}% 0 ${100 * Math.min(...shares)}%`,
    background: `${COLOURS.orange}26`,
    border: `1px solid ${COLOURS.orange}`,
  } as const;
  return <div style={style} />;
}

/** Shows the selected range over a chart and lets it be dragged out, with no need to draw it again. */
export function Brush({ timeline, onDrag, children }: Props): ReactNode {
  const { query, from, to } = useSelection();
  const { shareOf, timeAt } = axisOf(timeline, useCase().zone);
  const area = useRef<HTMLDivElement>(null);
  const pressedAt = useRef<number>(undefined);
  const [dragged, setDragged] = useState<Shares>();

  const press = ({ button, clientX, currentTarget, pointerId }: PointerEvent): void => {
    if (button !== 0) return;
    currentTarget.setPointerCapture(pointerId);
    pressedAt.current = clientX;
    onDrag(false);
  };
  const sharesOf = ({ clientX }: PointerEvent): Shares | undefined => {
    const first = pressedAt.current;
    if (first === undefined || Math.abs(clientX - first) < LEAST_DRAG_PIXELS) return undefined;
    const { left, width } = (area.current as HTMLDivElement).getBoundingClientRect();
    return [first, clientX].map((x) => clamp((x - left) / width, 0, 1)) as Shares;
  };
  const drop = (): void => {
    pressedAt.current = undefined;
    setDragged(undefined);
  };
  const move = (event: PointerEvent): void => {
    const shares = sharesOf(event);
    setDragged(shares);
    if (shares) onDrag(true);
  };
  const release = (event: PointerEvent): void => {
    const { start, width } = timeline;
    const bars = sharesOf(event)?.map((share) => (timeAt(share) - start) / width);
    drop();
    if (!bars || bars[0] === bars[1]) return;
    const [first, last] = [Math.floor(Math.min(...bars)), Math.ceil(Math.max(...bars))];
    select({ query, from: start + first * width, to: start + last * width });
  };

  const hasRange = from !== undefined || to !== undefined;
  const selected: Shares = [shareOf(from ?? timeline.start), shareOf(to ?? endOf(timeline))];
  const { t, r, b, l } = STRIP_MARGIN;
  return (
    <div
      style={{
        position: 'relative',
        flex: 1,
        minWidth: 0,
        userSelect: 'none',
        touchAction: 'none',
      }}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={drop}
    >
      {children}
      <div
        ref={area}
        style={{
          position: 'absolute',
          inset: `${t}px ${r}px ${b}px ${l}px`,
          pointerEvents: 'none',
        }}
      >
        {(dragged ?? hasRange) && <Band shares={dragged ?? selected} />}
      </div>
    </div>
  );
}

import { useVirtualizer, type Virtualizer } from '@tanstack/react-virtual';
import { type RefObject, useCallback, useEffect, useLayoutEffect, useState } from 'react';

/** A browser's elements stop at 17 to 33 million pixels, so only this many rows are laid out. */
const STRETCH = 4000;
/** The stretch moves on when the view comes within this many rows of its end. */
const MARGIN = 200;
const USUAL_ROW_HEIGHT = 64;

export interface LongList {
  virtualizer: Virtualizer<HTMLDivElement, Element>;
  /** The row of the whole list that is the virtualizer's row 0. */
  base: number;
  /** The first and last rows in view. */
  first: number;
  last: number;
  /** Whether the element's own scroll bar spans less than the whole list. */
  isLong: boolean;
  show: (row: number, align: 'start' | 'auto') => void;
}

/** A virtual list of any length, with rows of any height. */
export function useLongList(total: number, scroller: RefObject<HTMLDivElement | null>): LongList {
  const [place, setPlace] = useState({ base: 0, top: 0 });
  const count = Math.min(total, STRETCH);
  const lastBase = total - count;
  const base = Math.min(place.base, lastBase);
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_ROW_HEIGHT,
    getItemKey: useCallback((index: number) => base + index, [base]),
    overscan: 3,
  });
  const { startIndex, endIndex } = virtualizer.range ?? { startIndex: 0, endIndex: 0 };

  const centreOn = useCallback(
    (top: number) => setPlace({ base: Math.max(0, Math.min(lastBase, top - STRETCH / 2)), top }),
    [lastBase],
  );
  useLayoutEffect(() => {
    virtualizer.scrollToIndex(place.top - place.base, { align: 'start' });
  }, [virtualizer, place]);
  useEffect(() => {
    const element = scroller.current;
    const moveOn = (): void => {
      const top = virtualizer.getVirtualItemForOffset(element?.scrollTop ?? 0)?.index ?? 0;
      const isAtEdge = (top < MARGIN && base > 0) || (top > count - MARGIN && base < lastBase);
      if (isAtEdge) centreOn(base + top);
    };
    element?.addEventListener('scroll', moveOn, { passive: true });
    return () => element?.removeEventListener('scroll', moveOn);
  }, [scroller, virtualizer, base, count, lastBase, centreOn]);

  const show: LongList['show'] = (row, align) => {
    if (row >= base && row < base + count) virtualizer.scrollToIndex(row - base, { align });
    else centreOn(row);
  };
  const [first, last] = [base + startIndex, base + endIndex];
  return { virtualizer, base, first, last, isLong: total > STRETCH, show };
}

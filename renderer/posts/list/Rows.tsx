import { Flex, Skeleton } from '@mantine/core';
import {
  type KeyboardEvent,
  memo,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Selection } from '../../../core/present/selection.ts';
import type { View } from '../../../core/present/view.ts';
import type { ListedPost } from '../../../core/search/browse/page.ts';
import type { PostView } from '../../../core/search/posts.ts';
import { Failure } from '../../components/Loaded.tsx';
import { PostCard } from '../PostCard.tsx';
import { useLongList } from './long-list.ts';
import { useRows } from './pages.ts';
import { PlaceFooter, PlaceSlider } from './Place.tsx';
import { RowBadges } from './RowBadges.tsx';

export interface RowOptions {
  /** Badges or buttons for each post. */
  aside?: (post: PostView) => ReactNode;
  /** Called for a post that is clicked, or reached with the arrow keys. */
  onOpen?: (post: PostView) => void;
  /** The `seq` of the post to show as open. */
  opened?: number;
}

const LINES_A_ROW = 6;

/** Memoised, since the list is drawn again for each row that is measured or scrolled past. */
const RowBody = memo(function RowBody(
  props: Pick<RowOptions, 'aside'> & { post: ListedPost; within: Selection },
): ReactNode {
  const { post, within, aside } = props;
  const badges = (
    <>
      <RowBadges post={post} within={within} />
      {aside?.(post)}
    </>
  );
  return (
    <PostCard post={post} highlights={post.highlights} lineClamp={LINES_A_ROW} aside={badges} />
  );
});

export function Rows(props: RowOptions & { view: View; total: number }): ReactNode {
  const { view, total, aside, onOpen, opened } = props;
  const { query, from, to } = view;
  const within = useMemo(() => ({ query, from, to }), [query, from, to]);
  const scroller = useRef<HTMLDivElement>(null);
  const list = useLongList(total, scroller);
  const { postAt, error } = useRows(view, list.first, list.last);

  // The keys can reach a row before it has loaded, so it is opened when it arrives.
  const [reached, setReached] = useState<{ row: number }>();
  const handled = useRef(reached);
  const reachedPost = reached && postAt(reached.row);
  const open = useEffectEvent((post: PostView, row: number) => {
    onOpen?.(post);
    // Rows change height as they load, which can push this one out of view.
    requestAnimationFrame(() => list.show(row, 'auto'));
  });
  useEffect(() => {
    if (!reached || !reachedPost || handled.current === reached) return;
    handled.current = reached;
    open(reachedPost, reached.row);
  }, [reached, reachedPost]);

  const move = (event: KeyboardEvent): void => {
    const [next, previous] = reached
      ? [reached.row + 1, reached.row - 1]
      : [list.first, list.first];
    const steps = { ArrowDown: next, j: next, ArrowUp: previous, k: previous };
    const wanted = { ...(onOpen && steps), Home: 0, End: total - 1 }[event.key];
    if (wanted === undefined || event.target !== event.currentTarget) return;
    event.preventDefault();
    const row = Math.max(0, Math.min(total - 1, wanted));
    setReached({ row });
    list.show(row, 'auto');
  };
  const click = (row: number, event: MouseEvent): void => {
    if (!(event.target as Element).closest('button')) setReached({ row });
  };

  const rows = list.virtualizer.getVirtualItems().map(({ key, index, start }) => {
    const row = list.base + index;
    const post = postAt(row);
    return (
      <div
        key={key}
        ref={list.virtualizer.measureElement}
        className="post-row"
        role="listitem"
        aria-posinset={row + 1}
        aria-setsize={total}
        aria-current={post !== undefined && post.seq === opened}
        data-index={index}
        data-opens={onOpen && ''}
        style={{ transform: `translateY(${start}px)` }}
        onClick={(event) => click(row, event)}
      >
        {post ? (
          <RowBody post={post} within={within} aside={aside} />
        ) : (
          <Skeleton h={34} my={8} animate={false} opacity={0.4} />
        )}
      </div>
    );
  });

  return (
    <>
      {error && <Failure error={error} />}
      <Flex flex={1} mih={0}>
        <div
          ref={scroller}
          className="post-rows"
          role="group"
          aria-label="List of posts"
          tabIndex={0}
          data-long={list.isLong ? '' : undefined}
          onKeyDown={move}
        >
          <div
            role="list"
            style={{ position: 'relative', height: list.virtualizer.getTotalSize() }}
          >
            {rows}
          </div>
        </div>
        {list.isLong && <PlaceSlider list={list} total={total} />}
      </Flex>
      <PlaceFooter list={list} total={total} />
    </>
  );
}

import './posts.css';
import { Paper } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Selection } from '../../core/present/selection.ts';
import { type Arrangement, IN_ORDER } from '../../core/present/view.ts';
import { Empty } from '../components/Empty.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { useFirstPage } from './list/pages.ts';
import { type RowOptions, Rows } from './list/Rows.tsx';

interface Props extends Partial<Arrangement>, RowOptions {
  selection: Selection;
  height?: number | string;
  /** What to show where no post matches. */
  empty?: ReactNode;
}

/** The posts of a selection, however many they are. */
export function PostList(props: Props): ReactNode {
  const { selection, sort = IN_ORDER.sort, fold = IN_ORDER.fold, model, ...rest } = props;
  const { height = 360, empty = <Empty title="No posts match" />, ...options } = rest;
  const view = { ...selection, sort, fold, model };
  const firstPage = useFirstPage(view);
  return (
    <Paper
      withBorder
      h={height}
      display="flex"
      style={{ flexDirection: 'column', overflow: 'hidden' }}
    >
      <Loaded query={firstPage}>
        {({ total }) =>
          total === 0 ? (
            empty
          ) : (
            <Rows key={JSON.stringify(view)} view={view} total={total} {...options} />
          )
        }
      </Loaded>
    </Paper>
  );
}

import {
  type Query,
  useIsFetching,
  useQueries,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { MINUTE } from '../../../core/present/format.ts';
import type { View } from '../../../core/present/view.ts';
import type { ListedPost, Page } from '../../../core/search/browse/page.ts';
import { answer } from '../../api/client.ts';
import { queryClient } from '../../api/queries.ts';
import { search, until } from '../api.ts';

const PAGE_ROWS = 50;
/** Rows this far beyond those in view are loaded too. */
const ROWS_AHEAD = 25;

function pageQuery(view: View, page: number): UseQueryOptions<Page> {
  const json = { view, offset: page * PAGE_ROWS, limit: PAGE_ROWS };
  return {
    queryKey: ['search', 'page', view, page],
    queryFn: ({ signal }) => answer(search.page.$post({ json }, until(signal))),
    gcTime: MINUTE,
  };
}

/** Asks for a view's first page without waiting for its list to be drawn. */
export function askForFirstPage(view: View): void {
  void queryClient.prefetchQuery(pageQuery(view, 0));
}

/** For what can wait until the posts are on screen, and would delay them if it did not. */
export function useHasNoListLoading(): boolean {
  const predicate = ({ queryKey, state }: Query): boolean => queryKey.at(-1) === 0 && !state.data;
  return useIsFetching({ queryKey: ['search', 'page'], predicate }) === 0;
}

export function useFirstPage(view: View): UseQueryResult<Page> {
  return useQuery(pageQuery(view, 0));
}

interface Rows {
  postAt: (row: number) => ListedPost | undefined;
  error: Error | undefined;
}

/** Loads the rows from `first` to `last` of a view. */
export function useRows(view: View, first: number, last: number): Rows {
  const pageOf = (row: number): number => Math.floor(Math.max(0, row) / PAGE_ROWS);
  const from = pageOf(first - ROWS_AHEAD);
  const length = pageOf(last + ROWS_AHEAD) - from + 1;
  const pages = useQueries({
    queries: Array.from({ length }, (_, step) => pageQuery(view, from + step)),
  });
  return {
    postAt: (row) => pages[pageOf(row) - from]?.data?.posts[row % PAGE_ROWS],
    error: pages.find(({ error }) => error)?.error ?? undefined,
  };
}

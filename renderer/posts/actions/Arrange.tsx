import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Arrangement, FOLDS, SORTS } from '../../../core/present/view.ts';
import { useAnalyses } from '../api.ts';
import { useArrangement } from '../arrangement.ts';

type Order = Pick<Arrangement, 'sort' | 'model'>;

function option({ sort, model }: Order): { value: string; label: string } {
  const label = model === undefined ? SORTS[sort] : `${SORTS[sort]}: ${model}`;
  return { value: JSON.stringify({ sort, model }), label };
}

/** The list's order and folding. */
export function Arrange(): ReactNode {
  const [arrangement, arrange] = useArrangement();
  const models = useAnalyses().data?.models ?? [];
  const orders: Order[] = [
    { sort: 'oldest' },
    { sort: 'newest' },
    { sort: 'spread' },
    ...models.flatMap(({ model }): Order[] => [
      { sort: 'confidence', model },
      { sort: 'doubt', model },
    ]),
  ];
  const sortBy = (order: Order): void => {
    // Unfolded, the most repeated post would fill the list with its own copies.
    const foldsToo = order.sort === 'spread' && arrangement.fold === 'none';
    arrange({ ...order, fold: foldsToo ? 'copies' : arrangement.fold });
  };
  return (
    <>
      <NativeSelect
        aria-label="Sort"
        maw={210}
        data={orders.map(option)}
        value={option(arrangement).value}
        onChange={(event) => sortBy(JSON.parse(event.currentTarget.value) as Order)}
      />
      <NativeSelect
        aria-label="Fold"
        data={Object.entries(FOLDS).map(([value, label]) => ({ value, label }))}
        value={arrangement.fold}
        onChange={(event) =>
          arrange({ ...arrangement, fold: event.currentTarget.value as Arrangement['fold'] })
        }
      />
    </>
  );
}

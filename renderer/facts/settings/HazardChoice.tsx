import { NativeSelect } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { answer, client } from '../../api/client.ts';
import { useRereading } from '../api.ts';

const review = client('review');

/** The kind of event, which decides the attributes of the infobox. */
export function HazardChoice(): ReactNode {
  const { data } = useQuery({ queryKey: ['hazard'], queryFn: () => answer(review.hazard.$get()) });
  const choose = useRereading((name: string) => answer(review.hazard.$post({ json: { name } })));
  if (!data) return null;
  return (
    <NativeSelect
      aria-label="Kind of event"
      value={data.hazard.name}
      data={data.hazards.map(({ name, title }) => ({ value: name, label: title }))}
      onChange={(event) => choose.mutate(event.currentTarget.value)}
    />
  );
}

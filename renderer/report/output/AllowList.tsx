import { TagsInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { report } from '../api.ts';

/** The case's official accounts, which a redacted edition still names. */
export function AllowList(): ReactNode {
  const allowed = useQuery({
    queryKey: ['report', 'allowed'],
    queryFn: () => answer(report.allowed.$get()),
  });
  const allow = useAction((json: { name: string; allowed: boolean }) =>
    answer(report.allow.$post({ json })),
  );
  return (
    <TagsInput
      label="Official accounts, which keep their names"
      placeholder="@name, then Enter"
      value={allowed.data ?? []}
      onOptionSubmit={(name) => allow.mutate({ name, allowed: true })}
      onRemove={(name) => allow.mutate({ name, allowed: false })}
    />
  );
}

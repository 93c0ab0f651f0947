import { TagsInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { questions, useOfficialAccounts } from '../../questions/api.ts';

/** The case's official accounts, which a redacted edition still names. */
export function AllowList(): ReactNode {
  const { data: official = [] } = useOfficialAccounts();
  const add = useAction((name: string) =>
    answer(questions.accounts.add.$post({ json: { names: [name] } })),
  );
  const remove = useAction((name: string) =>
    answer(questions.accounts.remove.$post({ json: { name } })),
  );
  return (
    <TagsInput
      label="Official accounts, which keep their names"
      placeholder="@name, then Enter"
      value={official.map(({ name }) => name)}
      onOptionSubmit={(name) => add.mutate(name)}
      onRemove={(name) => remove.mutate(name)}
    />
  );
}

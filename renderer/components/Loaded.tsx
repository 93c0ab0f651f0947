import { Alert, Center, Loader } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

export function Waiting(): ReactNode {
  return (
    <Center p="lg" role="status" aria-label="Loading">
      <Loader size="sm" />
    </Center>
  );
}

export function Failure({ error }: { error: Error }): ReactNode {
  return (
    <Alert color="red" title="This could not be shown">
      {error.message}
    </Alert>
  );
}

interface Props<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or that it is loading or has failed. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  if (query.isError) return <Failure error={query.error} />;
  return query.isPending ? <Waiting /> : children(query.data);
}

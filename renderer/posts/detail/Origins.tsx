import { Anchor, Code, Modal, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { countOf, formatNumber } from '../../../core/present/format.ts';
import { term } from '../../../core/present/query.ts';
import type { Occurrence } from '../../../core/search/detail.ts';
import { answer } from '../../api/client.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { search, until } from '../api.ts';
import { Fields, Part } from './Part.tsx';

const MOST_SHOWN = 20;

function OriginalRecord({ source, position, name, sha256 }: Occurrence): ReactNode {
  const json = { source, position };
  const record = useQuery({
    queryKey: ['search', 'record', json],
    queryFn: ({ signal }) => answer(search.record.$post({ json }, until(signal))),
  });
  return (
    <Loaded query={record}>
      {({ line, written, fields }) => (
        <Stack gap="sm">
          <Fields
            rows={[
              ['Source', name],
              ['SHA-256', sha256],
              ['Record', `${formatNumber(position)}, at line ${formatNumber(line)}`],
            ]}
          />
          <Code block tabIndex={0} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {written}
          </Code>
          {fields && (
            <Part title="By column">
              <Fields rows={fields} />
            </Part>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

/** Every record that held a post, each of which can be read as its source has it. */
export function Origins({ occurrences }: { occurrences: Occurrence[] }): ReactNode {
  const [shown, show] = useState<Occurrence>();
  const more = occurrences.length - MOST_SHOWN;
  return (
    <Part title="Where it came from">
      {occurrences.slice(0, MOST_SHOWN).map((occurrence) => {
        const { source, name, position } = occurrence;
        return (
          <Text key={`${source} ${position}`} size="xs" style={{ overflowWrap: 'anywhere' }}>
            Record {formatNumber(position)} of{' '}
            <PostsLink to={{ query: term('source', source) }}>{name}</PostsLink>
            <Anchor component="button" inherit display="block" onClick={() => show(occurrence)}>
              Show the original record
            </Anchor>
          </Text>
        );
      })}
      {more > 0 && <Text size="xs">And {countOf(more, 'more record')}.</Text>}
      <Modal
        opened={shown !== undefined}
        onClose={() => show(undefined)}
        title="Original record"
        size="xl"
      >
        {shown && <OriginalRecord {...shown} />}
      </Modal>
    </Part>
  );
}

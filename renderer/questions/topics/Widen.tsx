import { Button, Code, SimpleGrid, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { countOf } from '../../../core/present/format.ts';
import type { Topic } from '../../../core/present/questions/topics.ts';
import { answer } from '../../api/client.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { questions } from '../api.ts';
import { Note } from '../parts/layout.tsx';

interface Props {
  topic: Topic;
  onChange: (topic: Topic) => void;
}

/** Words that go with a topic, each with the posts that it would add. */
export function Widen({ topic: { name, query }, onChange }: Props): ReactNode {
  const terms = useQuery({
    queryKey: ['widening terms', query],
    queryFn: () => answer(questions.topics.terms.$post({ json: { query } })),
  });
  return (
    <Panel
      title={`Widen ${name}`}
      lead={
        <Code fz={11} style={{ overflowWrap: 'anywhere' }}>
          {query}
        </Code>
      }
    >
      <Loaded query={terms}>
        {(found) =>
          found.length === 0 ? (
            <Note>No other word goes with this topic often enough to suggest it.</Note>
          ) : (
            <SimpleGrid cols={2} verticalSpacing={0}>
              {found.map(({ word, adds }) => (
                <Fragment key={word}>
                  <Button
                    size="compact-xs"
                    variant="subtle"
                    justify="start"
                    leftSection={<Plus size={12} />}
                    aria-label={`Add ${word}`}
                    onClick={() => onChange({ name, query: `${query} OR ${word}` })}
                  >
                    {word}
                  </Button>
                  <Text size="xs" ta="right" lh="22px">
                    adds{' '}
                    <PostsLink to={{ query: `${word} -(${query})` }}>
                      {countOf(adds, 'post')}
                    </PostsLink>
                  </Text>
                </Fragment>
              ))}
            </SimpleGrid>
          )
        }
      </Loaded>
    </Panel>
  );
}

import { Button, Code, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { Plus, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf, formatTime } from '../../../core/present/format.ts';
import { describeExcluded } from '../../../core/present/questions/exclusions.ts';
import type { Exclusion } from '../../../core/questions/exclusions/exclusions.ts';
import type { ExclusionSuggestion } from '../../../core/questions/exclusions/suggest.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { useCase } from '../../shell/open-case.ts';
import { useSelection } from '../../shell/view.ts';
import { questions, useSuggestedExclusions } from '../api.ts';
import { ExcludeButton } from '../ExcludeButton.tsx';
import { DismissButton } from '../parts/buttons.tsx';
import { FormDialog, queryField } from '../parts/FormDialog.tsx';
import { Columns, DividedList, Item, Note } from '../parts/layout.tsx';
import { exclude, reasonField } from './exclude.ts';

function InForce({ exclusion }: { exclusion: Exclusion }): ReactNode {
  const { id, selection, posts, reason, who, created, isFixed } = exclusion;
  const { zone } = useCase();
  const undo = useAction(() => answer(questions.exclusions.undo.$post({ json: { id } })));
  const button = (
    <Button
      variant="default"
      leftSection={<Undo2 size={14} />}
      loading={undo.isPending}
      onClick={() => undo.mutate()}
    >
      Undo
    </Button>
  );
  return (
    <Item actions={button}>
      <Text>
        <Code>{describeExcluded(selection, zone)}</Code> keeps out {countOf(posts, 'post')}
      </Text>
      <Text>{reason || 'No reason given'}</Text>
      <Note>
        {who}, {formatTime(Date.parse(created), zone)} {zone}.{' '}
        {isFixed
          ? 'It rests on an analysis, so it covers only the posts that matched then.'
          : 'It also covers posts imported later.'}
      </Note>
    </Item>
  );
}

function Suggested({ name, query, posts, reason, examples }: ExclusionSuggestion): ReactNode {
  const buttons = (
    <>
      <ExcludeButton selection={{ query }} reason={reason} />
      <DismissButton kind="exclusion" query={query} />
    </>
  );
  return (
    <Item actions={buttons}>
      <Text>
        <b>{name}</b> <PostsLink to={{ query }}>{countOf(posts, 'post')}</PostsLink>
      </Text>
      <Text>{reason}.</Text>
      {examples.map((text) => (
        <Text key={text} size="xs" c="dimmed" truncate dir="auto">
          “{text}”
        </Text>
      ))}
    </Item>
  );
}

export function ExclusionsTab(): ReactNode {
  const exclusions = useQuery({
    queryKey: ['exclusions'],
    queryFn: () => answer(questions.exclusions.$get()),
  });
  const suggestions = useSuggestedExclusions();
  const [isAdding, { open, close }] = useDisclosure();
  const { query } = useSelection();
  const add = (
    <Button variant="default" leftSection={<Plus size={14} />} onClick={open}>
      Exclude a query
    </Button>
  );
  return (
    <Columns widths="1fr 1fr">
      <Panel
        title="Suggested exclusions"
        lead="Read the posts first: only you can tell junk from news."
      >
        <Loaded query={suggestions}>
          {(found) =>
            found.length === 0 ? (
              <Empty title="Nothing stands out">
                No common hashtag or account seems to be about something else.
              </Empty>
            ) : (
              <DividedList>
                {found.map((suggestion) => (
                  <Suggested key={suggestion.query} {...suggestion} />
                ))}
              </DividedList>
            )
          }
        </Loaded>
      </Panel>
      <Panel
        title="Exclusions in force"
        lead="Every search, analysis and report leaves these out."
        actions={add}
      >
        <Loaded query={exclusions}>
          {(standing) =>
            standing.length === 0 ? (
              <Empty title="Every post is in play">
                You can exclude a query, a thread or an account, and undo it at any time.
              </Empty>
            ) : (
              <DividedList>
                {standing.map((exclusion) => (
                  <InForce key={exclusion.id} exclusion={exclusion} />
                ))}
              </DividedList>
            )
          }
        </Loaded>
      </Panel>
      {isAdding && (
        <FormDialog
          title="Exclude from the whole case"
          fields={{
            query: queryField(query, '#giveaway, account:name or thread:12'),
            reason: reasonField(''),
          }}
          submit="Exclude these posts"
          save={(given) => exclude({ query: given.query }, given.reason)}
          onClose={close}
        />
      )}
    </Columns>
  );
}

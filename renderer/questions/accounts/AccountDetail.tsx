import { SimpleGrid, Stack } from '@mantine/core';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../core/present/format.ts';
import {
  type Reach,
  describeAnswers,
  reachQueries,
} from '../../../core/present/questions/accounts.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { PostList } from '../../posts/PostList.tsx';
import { LeadTimes } from '../../replay/LeadTimes.tsx';
import { questions } from '../api.ts';
import { IconButton } from '../parts/buttons.tsx';
import { Figure } from '../parts/Figure.tsx';
import { Messages } from './Messages.tsx';

function Unanswered({ name, ownPosts }: Reach): ReactNode {
  const lead =
    ownPosts === 0
      ? `The archive holds none of @${name}’s own posts, so an answer would not show here.`
      : 'An answer that the collector did not keep, or that was sent privately, does not show here.';
  return (
    <Panel title="Questions with no answer in this archive" lead={lead}>
      <PostList selection={{ query: reachQueries(name).unanswered }} height={220} />
    </Panel>
  );
}

export function AccountDetail({ reach }: { reach: Reach }): ReactNode {
  const { name, answered } = reach;
  const queries = reachQueries(name);
  const remove = useAction(() => answer(questions.accounts.remove.$post({ json: { name } })));
  const linked = (figure: 'retweets' | 'mentions' | 'questions'): ReactNode => (
    <PostsLink to={{ query: queries[figure] }}>{formatNumber(reach[figure])}</PostsLink>
  );
  const removeButton = (
    <IconButton
      label={`Remove @${name} from the official accounts`}
      Icon={Trash2}
      onClick={() => remove.mutate()}
    />
  );
  return (
    <Stack gap="sm">
      <Panel title={`@${name}`} actions={removeButton}>
        <SimpleGrid cols={4} mt={-8}>
          <Figure label="Retweets">{linked('retweets')}</Figure>
          <Figure label="Mentions by others">{linked('mentions')}</Figure>
          <Figure label="Questions put to it">{linked('questions')}</Figure>
          <Figure label="Answered">
            {answered > 0 ? (
              <PostsLink to={{ query: queries.answered }}>{describeAnswers(reach)}</PostsLink>
            ) : (
              describeAnswers(reach)
            )}
          </Figure>
        </SimpleGrid>
      </Panel>
      <Messages name={name} />
      <LeadTimes />
      {reach.questions > answered && <Unanswered {...reach} />}
    </Stack>
  );
}

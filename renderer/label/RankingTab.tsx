import { Badge, Button, NativeSelect, Stack, Tooltip } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { RankingLearner } from '../../core/labels/ranking.ts';
import { countOf } from '../../core/present/format.ts';
import { PRESETS } from '../../core/present/labels/presets.ts';
import { likelyPosts } from '../../core/present/labels/queries.ts';
import { answer } from '../api/client.ts';
import { finished } from '../api/jobs.ts';
import { useAction } from '../api/queries.ts';
import { Empty } from '../components/Empty.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Panel } from '../components/Panel.tsx';
import { PostsLink } from '../components/PostsLink.tsx';
import { PostCard } from '../posts/PostCard.tsx';
import { clusters, queue } from './api.ts';
import { setDesk, type TaskProps } from './desk.ts';
import { PostLabel } from './LabelMenu.tsx';
import { startPreset } from './tasks/actions.ts';

const SHOWN = 50;
const LEARNERS: { value: RankingLearner; label: string }[] = [
  { value: 'svm', label: 'Afterword’s learner' },
  { value: 'bayes', label: 'Naive Bayes (Relevancer)' },
];

export function RankingTab({ task, goal }: TaskProps): ReactNode {
  const [learner, setLearner] = useState<RankingLearner>('svm');
  const ranking = useQuery({
    queryKey: ['ranking', goal],
    queryFn: () => answer(queue.ranked.$post({ json: { ...goal, count: SHOWN } })),
  });
  const rank = useAction(() => finished(answer(queue.rank.$post({ json: { ...goal, learner } }))));
  const likely = likelyPosts(goal.task, goal.label);
  const group = useAction(async () => {
    await finished(answer(clusters.find.$post({ json: { query: likely.query, keep: 'all' } })));
    await startPreset(PRESETS['fire-2016']);
    setDesk({ tab: 'Threads', threadQuery: likely.query });
  });
  const likelyCount = ranking.data?.likely ?? 0;

  const actions = (
    <>
      <NativeSelect
        aria-label="Learner"
        data={LEARNERS}
        value={learner}
        onChange={({ target }) => setLearner(target.value as RankingLearner)}
      />
      <Button loading={rank.isPending} onClick={() => rank.mutate()}>
        Rank all posts
      </Button>
      <Tooltip label="Clusters the likely posts again, so that each cluster can be given a topic.">
        <Button
          variant="default"
          disabled={likelyCount === 0}
          loading={group.isPending}
          onClick={() => group.mutate()}
        >
          Group into topics
        </Button>
      </Tooltip>
    </>
  );
  const lead = likelyCount > 0 && (
    <>
      <PostsLink to={likely}>{countOf(likelyCount, 'post')}</PostsLink> had this label or seemed to
      deserve it when last ranked. These are the best that had no label.
    </>
  );
  return (
    <Panel title={`Best posts for “${goal.label}”`} lead={lead} actions={actions}>
      <Loaded query={ranking}>
        {({ posts }) => (
          <Stack gap="xs">
            {posts.length === 0 && (
              <Empty title="Nothing is ranked yet">
                Label some threads or posts, and then rank the whole archive by what they teach.
              </Empty>
            )}
            {posts.map((post) => (
              <PostCard
                key={post.seq}
                post={post}
                aside={
                  <>
                    {!post.likely && <Badge color="gray">Unlikely</Badge>}
                    <PostLabel task={task} seq={post.seq} />
                  </>
                }
              />
            ))}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}

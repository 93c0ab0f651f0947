import { CloseButton, Group, Stack, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FACETS } from '../../../core/present/facets.ts';
import { formatNumber, isoTime } from '../../../core/present/format.ts';
import { postsQuery, term } from '../../../core/present/query.ts';
import type { PostFields } from '../../../core/search/detail.ts';
import { answer } from '../../api/client.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { PredictionWords } from '../../models/PredictionWords.tsx';
import { ExcludeButton } from '../../questions/ExcludeButton.tsx';
import { PostNotes } from '../../report/PostNotes.tsx';
import { search, useAnalyses } from '../api.ts';
import { PostCard } from '../PostCard.tsx';
import { ChainPart } from './ChainPart.tsx';
import { Origins } from './Origins.tsx';
import { Fields, Part } from './Part.tsx';

function account(name: string | null, operator: string): ReactNode {
  return name && <PostsLink to={{ query: term(operator, name) }}>@{name}</PostsLink>;
}

function describeFact({ attribute, value }: { attribute: string; value: number }): string {
  return `${attribute.replaceAll('_', ' ')}: ${formatNumber(value)}`;
}

function fieldsOf(post: PostFields): [string, ReactNode][] {
  const { time, lang, detectedLang, lat, lon } = post;
  const language = FACETS.languages.name;
  return [
    ['Id', post.id],
    ['Time (UTC)', time !== null && !post.dateOnly && isoTime(time)],
    ['Author', account(post.author, 'from')],
    ['Retweet of', account(post.retweetedAuthor, 'retweets_of')],
    ['Text', post.cut && 'Cut short in the source'],
    ['Language', lang ? language(lang) : detectedLang && `${language(detectedLang)} (detected)`],
    ['Position', lat !== null && `Latitude ${lat}, longitude ${lon}`],
    ['Tagged place', post.place],
    ['Profile location', post.profileLocation],
    ['Links', post.links?.join('\n')],
    ['Link titles', post.linkTitles?.join('\n')],
    ['Labels', post.labels?.map(({ task, label }) => `${task}: ${label}`).join('\n')],
    ['Figures stated', post.facts?.map(describeFact).join('\n')],
    ['Places named', post.places?.join(', ')],
  ];
}

/** One post, with all that is known of it. `onOpen` moves to another post or, with none, closes. */
export function PostDetail({
  seq,
  onOpen,
}: {
  seq: number;
  onOpen: (seq?: number) => void;
}): ReactNode {
  const query = useQuery({
    queryKey: ['search', 'post', seq],
    queryFn: () => answer(search.post.$post({ json: { seq } })),
  });
  const isClassified = Boolean(useAnalyses().data?.models.length);
  const exclude = (words: string, what: string): ReactNode => (
    <ExcludeButton selection={{ query: what }} onExcluded={() => onOpen()}>
      {words}
    </ExcludeButton>
  );
  return (
    <Stack component="section" aria-label="Post details" gap="sm">
      <Group justify="space-between" mb={-8}>
        <Title order={2}>Post details</Title>
        <CloseButton size="sm" aria-label="Close the details" onClick={() => onOpen()} />
      </Group>
      <Loaded query={query}>
        {(detail) => (
          <>
            <PostCard post={detail.post} />
            <PostNotes seq={seq} withNote />
            <Fields rows={fieldsOf(detail.post)} />
            {isClassified && (
              <Part title="Predictions">
                <PredictionWords seq={seq} />
              </Part>
            )}
            <ChainPart detail={detail} onOpen={onOpen} />
            <Origins occurrences={detail.occurrences} />
            <Group gap="xs">
              {exclude('Exclude this post', postsQuery([seq]))}
              {detail.post.author &&
                exclude('Exclude its author', term('account', detail.post.author))}
            </Group>
          </>
        )}
      </Loaded>
    </Stack>
  );
}

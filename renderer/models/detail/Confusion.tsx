import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Training } from '../../../core/learning/train.ts';
import { formatNumber, formatPercent } from '../../../core/present/format.ts';
import { confusedPosts } from '../../../core/present/models/queries.ts';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { Term } from '../../components/Term.tsx';
import { shade } from '../shade.ts';

export function Confusion({ training: { name, evaluation } }: { training: Training }): ReactNode {
  const { labels, metrics } = evaluation;
  const lead = (
    <>
      Each row is one of your labels, and each column the model’s guess: the{' '}
      <Term means="The diagonal holds the posts that it got right. Click a number to read its posts.">
        confusion matrix
      </Term>
      .
    </>
  );
  return (
    <Panel title="What it confuses" lead={lead}>
      <Table.ScrollContainer minWidth={200} type="native">
        <Table ta="right" highlightOnHover={false} horizontalSpacing={6}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>Labelled</Table.Th>
              {labels.map((label) => (
                <Table.Th key={label} ta="right" fz="xs">
                  {label}
                </Table.Th>
              ))}
              <Table.Th ta="right" fz="xs">
                <Term means="Recall: the share of this label’s posts that the model found.">
                  Found
                </Term>
              </Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {metrics.confusion.map((counts, truth) => (
              <Table.Tr key={labels[truth]}>
                <Table.Th scope="row" fz="xs">
                  {labels[truth]}
                </Table.Th>
                {counts.map((posts, guess) => (
                  <Table.Td
                    key={labels[guess]}
                    bg={shade(
                      posts / metrics.classes[truth].support,
                      truth === guess ? 'teal' : 'red',
                    )}
                  >
                    {posts === 0 ? (
                      0
                    ) : (
                      <PostsLink to={confusedPosts(name, labels[truth], labels[guess])}>
                        {formatNumber(posts)}
                      </PostsLink>
                    )}
                  </Table.Td>
                ))}
                <Table.Td>{formatPercent(metrics.classes[truth].recall)}</Table.Td>
              </Table.Tr>
            ))}
            <Table.Tr>
              <Table.Th scope="row" fz="xs">
                <Term means="Precision: the share of the model’s guesses of this label that were right.">
                  Guessed right
                </Term>
              </Table.Th>
              {metrics.classes.map(({ precision }, k) => (
                <Table.Td key={labels[k]}>{formatPercent(precision)}</Table.Td>
              ))}
              <Table.Td />
            </Table.Tr>
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
    </Panel>
  );
}

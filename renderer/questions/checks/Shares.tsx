import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { countOf, formatPercent } from '../../../core/present/format.ts';
import { describeShare, LEAST_CHECKED } from '../../../core/present/questions/checks.ts';
import { labelName } from '../../../core/present/models/label-names.ts';
import { predictedQuery } from '../../../core/present/models/queries.ts';
import type { SpotCheck } from '../../../core/questions/checks/shares.ts';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { Term } from '../../components/Term.tsx';
import { Note } from '../parts/layout.tsx';

const INTERVAL =
  'The true share lies in this range 19 times in 20. Your sample is weighted by how many posts the model gave each label (post-stratification).';

export function Shares({ check, actions }: { check: SpotCheck; actions: ReactNode }): ReactNode {
  const { model, labels, modelShares, read, unsure, agreed, result } = check;
  const lead = result
    ? 'The report gives the corrected shares.'
    : `The report corrects these once you have labelled ${LEAST_CHECKED} posts. More make it surer.`;
  return (
    <Panel title="Shares of the posts" lead={lead} actions={actions}>
      <Table>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Label</Table.Th>
            <Table.Th ta="right">Model’s estimate</Table.Th>
            <Table.Th ta="right">
              Corrected (<Term means={INTERVAL}>95% interval</Term>)
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {labels.map((label, index) => (
            <Table.Tr key={label}>
              <Table.Td>{labelName(model, label)}</Table.Td>
              <Table.Td ta="right">
                <PostsLink to={{ query: predictedQuery(model, label) }}>
                  {formatPercent(modelShares[index])}
                </PostsLink>
              </Table.Td>
              <Table.Td ta="right" c={result ? undefined : 'dimmed'}>
                {result ? describeShare(result.shares[index]) : 'not checked'}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {result && (
        <Note>
          You agreed with the model on {agreed} of {countOf(result.checked, 'post')}.
          {unsure > 0 && ` Of the ${read} read, ${unsure} were left out as unsure.`}
        </Note>
      )}
    </Panel>
  );
}

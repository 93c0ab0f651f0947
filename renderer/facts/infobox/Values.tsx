import { ActionIcon, Anchor, Group, Table, Tooltip } from '@mantine/core';
import { Ban, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  type FactSeries,
  formatValue,
  type InfoboxRow,
  type StatedValue,
  valueQuery,
  type Verdict,
} from '../../../core/present/facts/infobox.ts';
import { formatNumber, formatTime } from '../../../core/present/format.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { Term } from '../../components/Term.tsx';
import { useCase } from '../../shell/open-case.ts';
import { facts } from '../api.ts';
import { useFactsView } from '../view.ts';

interface Props {
  row: InfoboxRow;
  series: FactSeries;
  chosen: StatedValue;
  actions: ReactNode;
}

export const LIST_HEIGHT = 'max(180px, 100vh - 545px)';
const VERDICTS = [
  { verdict: 'pinned', verb: 'Pin', means: 'Lead with this value', Icon: Pin, colour: 'cyan' },
  { verdict: 'rejected', verb: 'Reject', means: 'Keep this value out', Icon: Ban, colour: 'red' },
] as const;

function VerdictButtons({ row, stated }: { row: InfoboxRow; stated: StatedValue }): ReactNode {
  const judge = useAction((verdict: Verdict | null) =>
    answer(
      facts.verdict.$post({ json: { attribute: row.attribute, value: stated.value, verdict } }),
    ),
  );
  return (
    <Group gap={0} wrap="nowrap">
      {VERDICTS.map(({ verdict, verb, means, Icon, colour }) => {
        const isGiven = stated.verdict === verdict;
        return (
          <Tooltip key={verdict} label={isGiven ? 'Take this back' : means}>
            <ActionIcon
              size="sm"
              aria-label={`${verb} ${formatValue(row, { value: stated.value })}`}
              aria-pressed={isGiven}
              {...(isGiven && { variant: 'filled', color: colour })}
              onClick={() => judge.mutate(isGiven ? null : verdict)}
            >
              <Icon size={13} />
            </ActionIcon>
          </Tooltip>
        );
      })}
    </Group>
  );
}

/** The lead and its rivals, the best supported first. */
export function Values({ row, series, chosen, actions }: Props): ReactNode {
  const { zone } = useCase();
  const isLead = (stated: StatedValue): boolean => stated.value === series.lead?.value;
  const values = series.values.toSorted(
    (a, b) => Number(isLead(b)) - Number(isLead(a)) || b.support - a.support,
  );
  return (
    <Panel title="Values given" lead={`Times in ${zone}`} actions={actions}>
      <Table.ScrollContainer minWidth={0} maxHeight={LIST_HEIGHT} type="native">
        <Table stickyHeader fz="xs" horizontalSpacing={4} verticalSpacing={2}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>Value</Table.Th>
              <Table.Th ta="right">
                <Term means="Accounts and pages that state the value themselves; where authors are unknown, differently worded posts. A retweet adds none.">
                  Reports
                </Term>
              </Table.Th>
              <Table.Th ta="right">Posts</Table.Th>
              <Table.Th>First given</Table.Th>
              <Table.Th aria-label="Your verdict" />
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {values.map((stated) => (
              <Table.Tr
                key={stated.value}
                bg={
                  stated.value === chosen.value ? 'var(--mantine-primary-color-light)' : undefined
                }
              >
                <Table.Td>
                  <Anchor
                    component="button"
                    inherit
                    ta="left"
                    c="inherit"
                    fw={isLead(stated) ? 700 : undefined}
                    td={stated.verdict === 'rejected' ? 'line-through' : undefined}
                    onClick={() => useFactsView.setState({ value: stated.value })}
                  >
                    {formatValue(row, stated)}
                  </Anchor>
                </Table.Td>
                <Table.Td ta="right">{formatNumber(stated.authors)}</Table.Td>
                <Table.Td ta="right">
                  {stated.posts > 0 ? (
                    <PostsLink to={{ query: valueQuery(row, stated) }}>
                      {formatNumber(stated.posts)}
                    </PostsLink>
                  ) : (
                    0
                  )}
                </Table.Td>
                <Table.Td style={{ whiteSpace: 'nowrap' }}>
                  {stated.first === null ? 'undated' : formatTime(stated.first, zone)}
                </Table.Td>
                <Table.Td w={48}>
                  <VerdictButtons row={row} stated={stated} />
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
    </Panel>
  );
}

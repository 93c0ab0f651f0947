import { Badge, Button, ScrollArea, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../core/present/format.ts';
import {
  type Gap,
  describeStretch,
  explainGap,
  GAP_NAMES,
  gapSurroundings,
  longestGaps,
} from '../../../core/present/questions/gaps.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { Empty } from '../../components/Empty.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { useCase } from '../../shell/open-case.ts';
import { useSelection } from '../../shell/view.ts';
import { questions } from '../api.ts';
import { type Field, FormDialog } from '../parts/FormDialog.tsx';
import { DividedList, Item, Note } from '../parts/layout.tsx';

const MOST_LISTED = 200;

function DeclareDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { zone } = useCase();
  const { from, to } = useSelection();
  const timeField = (label: string, time?: number): Field => ({
    label: `${label} (${zone})`,
    placeholder: 'YYYY-MM-DD HH:MM',
    initial:
      time === undefined ? '' : DateTime.fromMillis(time, { zone }).toFormat('yyyy-MM-dd HH:mm'),
  });
  return (
    <FormDialog
      title="Declare an outage"
      lead="It is shaded on the timeline and listed in the report, and a replay will not take its end for a burst. Drag over the timeline first to fill in the times."
      fields={{
        start: timeField('From', from),
        end: timeField('Until', to),
        note: { label: 'How it is known', initial: '', optional: true },
      }}
      submit="Declare"
      save={(json) => answer(questions.gaps.declare.$post({ json }))}
      onClose={onClose}
    />
  );
}

export function Gaps({ gaps }: { gaps: Gap[] }): ReactNode {
  const { zone } = useCase();
  const [isDeclaring, { open, close }] = useDisclosure();
  const rulings = useQuery({
    queryKey: ['gap rulings'],
    queryFn: () => answer(questions.gaps.rulings.$get()),
  });
  const dismissed = rulings.data?.filter(({ outage }) => !outage) ?? [];
  const dismiss = useAction((json: Gap) => answer(questions.gaps.dismiss.$post({ json })));
  const restore = useAction((id: number) =>
    answer(questions.gaps.withdraw.$post({ json: { id } })),
  );
  const declare = (
    <Button variant="default" leftSection={<Plus size={14} />} onClick={open}>
      Declare an outage
    </Button>
  );
  const shown =
    gaps.length > MOST_LISTED ? `The ${MOST_LISTED} longest of ${formatNumber(gaps.length)}. ` : '';
  return (
    <Panel title="Gaps in the collection" lead={`${shown}Times are in ${zone}.`} actions={declare}>
      {gaps.length + dismissed.length === 0 && (
        <Empty title="No gaps found">
          No silence is longer, and no change of mix sharper, than this archive’s rate explains.
        </Empty>
      )}
      <ScrollArea.Autosize mah={300} type="auto" offsetScrollbars="present">
        <DividedList>
          {longestGaps(gaps, MOST_LISTED).map((gap) => (
            <Item
              key={`${gap.kind} ${gap.start} ${gap.ruling}`}
              actions={
                <Button variant="subtle" color="gray" onClick={() => dismiss.mutate(gap)}>
                  {gap.kind === 'declared' ? 'Withdraw' : 'Dismiss'}
                </Button>
              }
            >
              <Text component="div">
                <PostsLink to={gapSurroundings(gap)}>{describeStretch(gap, zone)}</PostsLink>{' '}
                <Badge color="gray" fw={500}>
                  {GAP_NAMES[gap.kind]}
                </Badge>
              </Text>
              <Note>{explainGap(gap)}</Note>
            </Item>
          ))}
          {dismissed.map((ruling) => (
            <Item
              key={ruling.id}
              actions={
                <Button variant="subtle" color="gray" onClick={() => restore.mutate(ruling.id)}>
                  Restore
                </Button>
              }
            >
              <Text c="dimmed">Dismissed: {describeStretch(ruling, zone)}</Text>
            </Item>
          ))}
        </DividedList>
      </ScrollArea.Autosize>
      {isDeclaring && <DeclareDialog onClose={close} />}
    </Panel>
  );
}

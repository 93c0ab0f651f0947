import { Button, Group, Popover, Stack, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { CalendarRange, X } from 'lucide-react';
import { DateTime } from 'luxon';
import { type FormEvent, type ReactNode, useState } from 'react';
import { describeRange, HOW_TO_TYPE_TIME, readTypedTime } from '../../../core/present/post-time.ts';
import { useCase } from '../../shell/open-case.ts';
import { select, useSelection } from '../../shell/view.ts';

const TYPED = 'yyyy-MM-dd HH:mm:ss';

function RangeForm({ onDone }: { onDone: () => void }): ReactNode {
  const { zone } = useCase();
  const { query, ...range } = useSelection();
  const shown = (time?: number): string =>
    time === undefined ? '' : DateTime.fromMillis(time, { zone }).toFormat(TYPED);
  const [texts, setTexts] = useState({ from: shown(range.from), to: shown(range.to) });
  const [problem, setProblem] = useState<{ end: 'from' | 'to'; message: string }>();

  const apply = (event: FormEvent): void => {
    event.preventDefault();
    const [from, to] = [texts.from, texts.to].map((text) =>
      text.trim() === '' ? undefined : readTypedTime(text, zone),
    );
    if (Number.isNaN(from) || Number.isNaN(to)) {
      setProblem({
        end: Number.isNaN(from) ? 'from' : 'to',
        message: `Please ${HOW_TO_TYPE_TIME}`,
      });
    } else if (from !== undefined && to !== undefined && to <= from) {
      setProblem({ end: 'to', message: 'The end must come after the start.' });
    } else {
      select({ query, from, to });
      onDone();
    }
  };
  return (
    <Stack component="form" gap="xs" onSubmit={apply}>
      {(['from', 'to'] as const).map((end) => (
        <TextInput
          key={end}
          label={`${end === 'from' ? 'From' : 'Until'} (${zone})`}
          placeholder="YYYY-MM-DD HH:MM"
          value={texts[end]}
          error={problem?.end === end && problem.message}
          onChange={(event) => setTexts({ ...texts, [end]: event.currentTarget.value })}
        />
      ))}
      <Group justify="end">
        <Button type="submit">Set range</Button>
      </Group>
    </Stack>
  );
}

/** Names the selected time range, and lets it be typed or cleared. */
export function RangeButton(): ReactNode {
  const { zone } = useCase();
  const selection = useSelection();
  const [opened, { toggle, close }] = useDisclosure();
  const isSet = selection.from !== undefined || selection.to !== undefined;
  const variant = isSet ? 'light' : 'default';
  return (
    <Button.Group>
      <Popover opened={opened} onDismiss={close} width={260} shadow="md" trapFocus returnFocus>
        <Popover.Target>
          <Button
            variant={variant}
            fw={500}
            leftSection={<CalendarRange size={14} />}
            title="Set the time range"
            onClick={toggle}
          >
            {describeRange(selection, zone)}
          </Button>
        </Popover.Target>
        <Popover.Dropdown p="sm">
          <RangeForm onDone={close} />
        </Popover.Dropdown>
      </Popover>
      {isSet && (
        <Button
          variant={variant}
          px={6}
          aria-label="Clear the time range"
          onClick={() => select({ query: selection.query })}
        >
          <X size={14} />
        </Button>
      )}
    </Button.Group>
  );
}

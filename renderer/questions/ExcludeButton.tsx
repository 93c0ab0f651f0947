import { Button, Code } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeExcluded } from '../../core/present/questions/exclusions.ts';
import type { Selection } from '../../core/present/selection.ts';
import { useCase } from '../shell/open-case.ts';
import { exclude, reasonField } from './exclusions/exclude.ts';
import { FormDialog } from './parts/FormDialog.tsx';

interface Props {
  selection: Selection;
  /** The button's words. */
  children?: ReactNode;
  /** A reason to start from. */
  reason?: string;
  onExcluded?: () => void;
}

/** Asks for a reason, and leaves a selection out of the whole case. */
export function ExcludeButton(props: Props): ReactNode {
  const { selection, children = 'Exclude', reason = '', onExcluded } = props;
  const [opened, { open, close }] = useDisclosure();
  const covered = describeExcluded(selection, useCase().zone).trim();
  const lead = (
    <>
      Every search, analysis and report will leave out <Code>{covered}</Code>. Nothing is deleted,
      and you can undo it.
    </>
  );
  return (
    <>
      <Button
        variant="default"
        leftSection={<EyeOff size={14} />}
        disabled={!covered}
        onClick={open}
      >
        {children}
      </Button>
      {opened && (
        <FormDialog
          title="Exclude from the whole case"
          lead={lead}
          fields={{ reason: reasonField(reason) }}
          submit="Exclude these posts"
          save={(given) => exclude(selection, given.reason).then(onExcluded)}
          onClose={close}
        />
      )}
    </>
  );
}

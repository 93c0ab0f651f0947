import { ActionIcon, Anchor, Tooltip } from '@mantine/core';
import { type LucideIcon, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SuggestionKind } from '../../../core/questions/dismissed.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { questions } from '../api.ts';

interface Clickable {
  onClick: () => void;
}

export function IconButton({
  label,
  Icon,
  onClick,
}: Clickable & { label: string; Icon: LucideIcon }): ReactNode {
  return (
    <Tooltip label={label}>
      <ActionIcon aria-label={label} onClick={onClick}>
        <Icon size={14} />
      </ActionIcon>
    </Tooltip>
  );
}

export function TextButton({ onClick, children }: Clickable & { children: ReactNode }): ReactNode {
  return (
    <Anchor component="button" type="button" inherit ta="left" onClick={onClick}>
      {children}
    </Anchor>
  );
}

export function DismissButton(suggestion: { kind: SuggestionKind; query: string }): ReactNode {
  const dismiss = useAction(() => answer(questions.dismiss.$post({ json: suggestion })));
  return <IconButton label="Stop suggesting this" Icon={X} onClick={() => dismiss.mutate()} />;
}

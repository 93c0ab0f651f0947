import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props<Name> {
  names: readonly Name[];
  open: Name;
  onOpen: (name: Name) => void;
  /** Lays out the row of tabs and, by way of `panel`, the open tab's content. */
  children: (list: ReactNode, panel: (content: ReactNode) => ReactNode) => ReactNode;
}

/** A tab's value is part of an element's id, which can have no space. */
const valueOf = (name: string): string => name.replaceAll(' ', '-');

export function NamedTabs<Name extends string>(props: Props<Name>): ReactNode {
  const { names, open, onOpen, children } = props;
  const list = (
    <Tabs.List>
      {names.map((name) => (
        <Tabs.Tab key={name} value={valueOf(name)} py={6}>
          {name}
        </Tabs.Tab>
      ))}
    </Tabs.List>
  );
  return (
    <Tabs
      value={valueOf(open)}
      onChange={(value) => onOpen(names.find((name) => valueOf(name) === value) ?? open)}
    >
      {children(list, (content) => (
        <Tabs.Panel value={valueOf(open)}>{content}</Tabs.Panel>
      ))}
    </Tabs>
  );
}

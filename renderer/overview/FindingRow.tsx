import { Text, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { withoutZone } from '../../core/present/format.ts';
import { postsQuery } from '../../core/present/query.ts';
import type { Section, Statement } from '../../core/report/section.ts';
import { PostsLink } from '../components/PostsLink.tsx';
import { TextButton } from '../questions/parts/buttons.tsx';
import { useCase } from '../shell/open-case.ts';
import { subjectOf } from './subjects.ts';

export type Findings = Pick<Section, 'id' | 'title' | 'findings' | 'stale'>;

/** The first time or number outside a quotation or a name, which the eye should find at once. */
const KEY_FIGURE =
  /^((?:“[^”]*”|[^“])*?)(?<![\w@#])(\d{1,2} [A-Z][a-z]{2} \d{4}(?:, \d\d(?::\d\d)+)?|\d+(?:[,.]\d+)*%?)(?!\w)/;

function withKeyFigure(text: string): ReactNode {
  const [whole, before, figure] = KEY_FIGURE.exec(text) ?? [];
  if (whole === undefined) return text;
  return (
    <>
      {before}
      <b>{figure}</b>
      {text.slice(whole.length)}
    </>
  );
}

function Finding({
  statement: { text, cite },
  after,
}: {
  statement: Statement;
  after?: ReactNode;
}): ReactNode {
  const { zone } = useCase();
  const selection = cite && ('posts' in cite ? { query: postsQuery(cite.posts) } : cite);
  return (
    <Text c="inherit" lh={1.4}>
      {withKeyFigure(withoutZone(text, zone))}{' '}
      <span className="finding-links">
        {selection && <PostsLink to={selection}>See posts</PostsLink>}
        {after}
      </span>
    </Text>
  );
}

/** One analysis: its name, which leads to its screen, and its findings, which lead to their posts. */
export function FindingRow({ id, title, findings, stale }: Findings): ReactNode {
  const { Icon, open } = subjectOf(id);
  const [isWhole, { toggle }] = useDisclosure();
  const [first, ...others] = findings;
  const more = others.length > 0 && (
    <TextButton onClick={toggle}>{isWhole ? 'Fewer' : `${others.length} more`}</TextButton>
  );
  return (
    <li className="finding" data-stale={stale || undefined}>
      <div className="finding-heading">
        <UnstyledButton className="finding-subject" onClick={open}>
          <Icon size={15} aria-hidden />
          <span>
            {title}&nbsp;<span aria-hidden>›</span>
          </span>
        </UnstyledButton>
        {stale && <History size={14} role="img" aria-label="Out of date" />}
      </div>
      <div className="finding-text">
        <Finding statement={first} after={more} />
        {isWhole &&
          others.map((statement) => <Finding key={statement.text} statement={statement} />)}
      </div>
    </li>
  );
}

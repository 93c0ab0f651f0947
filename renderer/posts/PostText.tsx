import { Mark, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Span } from '../../core/search/query/problem.ts';

interface Props {
  text: string;
  highlights?: Span[];
  lineClamp?: number;
}

function marked(text: string, highlights: Span[]): ReactNode[] {
  const parts: ReactNode[] = [];
  let shown = 0;
  for (const { start, end } of highlights.toSorted((a, b) => a.start - b.start)) {
    if (end <= shown) continue;
    const from = Math.max(start, shown);
    parts.push(text.slice(shown, from), <Mark key={from}>{text.slice(from, end)}</Mark>);
    shown = end;
  }
  return [...parts, text.slice(shown)];
}

/** A post's words, in their own direction of writing. Links are never live. */
export function PostText({ text, highlights = [], lineClamp }: Props): ReactNode {
  if (text.trim() === '') {
    return (
      <Text c="dimmed" fs="italic">
        No text
      </Text>
    );
  }
  return (
    <Text
      dir="auto"
      lineClamp={lineClamp}
      style={{ overflowWrap: 'anywhere', whiteSpace: lineClamp ? 'normal' : 'pre-wrap' }}
    >
      {marked(text, highlights)}
    </Text>
  );
}

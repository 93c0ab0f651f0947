import { Checkbox, Group, Stack, TagsInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Keyword } from '../../../core/bursts/profile.ts';
import { KeywordLevels } from './KeywordLevels.tsx';

interface Props {
  keywords: Keyword[];
  onChange: (keywords: Keyword[]) => void;
}

export function KeywordFields({ keywords, onChange }: Props): ReactNode {
  const keywordFor = (word: string): Keyword =>
    keywords.find((known) => known.word === word) ?? { word, level: 'red', inHashtags: false };
  const inHashtags = keywords.filter((keyword) => keyword.inHashtags).length;
  return (
    <Stack gap={6}>
      <TagsInput
        label="Words to watch"
        description="Each matches all its forms, and may be a phrase. Enter or a comma adds one."
        value={keywords.map(({ word }) => word)}
        onChange={(words) => onChange(words.map(keywordFor))}
      />
      <Group>
        <KeywordLevels
          keywords={keywords}
          onChange={(word, level) =>
            onChange(keywords.map((known) => (known.word === word ? { ...known, level } : known)))
          }
        />
        <Checkbox
          label="Look inside hashtags too, as for “flood” in #qldfloods"
          checked={inHashtags > 0 && inHashtags === keywords.length}
          indeterminate={inHashtags > 0 && inHashtags < keywords.length}
          onChange={({ target }) =>
            onChange(keywords.map((known) => ({ ...known, inHashtags: target.checked })))
          }
        />
      </Group>
    </Stack>
  );
}

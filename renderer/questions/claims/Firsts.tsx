import { Button, Group, Modal, TextInput } from '@mantine/core';
import { useDebouncedValue, useDisclosure } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { disputingQuery } from '../../../core/present/questions/claims.ts';
import type { ClaimHistory } from '../../../core/questions/claims/history.ts';
import { Panel } from '../../components/Panel.tsx';
import { PostCard } from '../../posts/PostCard.tsx';
import { PostList } from '../../posts/PostList.tsx';
import { Columns, Note } from '../parts/layout.tsx';

interface Props {
  claim: ClaimHistory;
  /** Null leaves it to the first post that disputes the claim. */
  onName: (correction: number | null) => void;
}

const TYPING_PAUSE_MS = 400;

function CorrectionPicker({ claim, onName }: Props): ReactNode {
  const [typed, setTyped] = useState(claim.disputing > 0 ? disputingQuery(claim) : claim.query);
  const [query] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  return (
    <>
      <Group gap="xs" mb="xs" align="end">
        <TextInput
          flex={1}
          label="Look among"
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
        {claim.correctionIsNamed && (
          <Button variant="default" onClick={() => onName(null)}>
            Name none
          </Button>
        )}
      </Group>
      <PostList
        selection={{ query }}
        aside={({ seq }) => (
          <Button size="compact-xs" variant="light" onClick={() => onName(seq)}>
            This one
          </Button>
        )}
      />
    </>
  );
}

/** A claim's first sighting beside its first correction. */
export function Firsts({ claim, onName }: Props): ReactNode {
  const { firstSighting, firstCorrection, correctionIsNamed } = claim;
  const [isPicking, { open, close }] = useDisclosure();
  const name = (correction: number | null): void => {
    onName(correction);
    close();
  };
  const pick = (
    <Button size="compact-xs" variant="subtle" onClick={open}>
      Name the correction
    </Button>
  );
  return (
    <Columns widths="1fr 1fr">
      <Panel title="First in this archive" h="100%">
        {firstSighting ? (
          <PostCard post={firstSighting} lineClamp={4} />
        ) : (
          <Note>No post passes it on.</Note>
        )}
      </Panel>
      <Panel
        title={correctionIsNamed ? 'First correction' : 'First disputed'}
        actions={pick}
        h="100%"
      >
        {firstCorrection ? (
          <PostCard post={firstCorrection} lineClamp={4} />
        ) : (
          <Note>None of its posts, and no reply to them, says “fake”, “not true” or the like.</Note>
        )}
      </Panel>
      <Modal opened={isPicking} onClose={close} size="lg" title="Which post first corrected it?">
        <CorrectionPicker claim={claim} onName={name} />
      </Modal>
    </Columns>
  );
}

import { Alert, Button, Code, Group, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatNumber, formatTime } from '../../../core/present/format.ts';
import {
  disputingQuery,
  repeatingQuery,
  VERDICT_LOOKS,
  VERDICTS,
} from '../../../core/present/questions/claims.ts';
import type { ClaimHistory } from '../../../core/questions/claims/history.ts';
import type { Claim } from '../../../core/questions/claims/register.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { useCase } from '../../shell/open-case.ts';
import { questions } from '../api.ts';
import { IconButton } from '../parts/buttons.tsx';
import { Figure } from '../parts/Figure.tsx';
import { FormDialog } from '../parts/FormDialog.tsx';
import { Note } from '../parts/layout.tsx';
import { ClaimDialog } from './ClaimDialog.tsx';
import { Firsts } from './Firsts.tsx';

type Changes = Partial<Pick<Claim, 'title' | 'query' | 'verdict' | 'note' | 'correction'>>;

function Ruling({
  claim,
  onChange,
}: {
  claim: Claim;
  onChange: (changes: Changes) => void;
}): ReactNode {
  const { zone } = useCase();
  const [note, setNote] = useState(claim.note);
  const keepNote = (): void => {
    if (note.trim() !== claim.note) onChange({ note });
  };
  return (
    <Stack gap={4}>
      <Group gap="xs" wrap="nowrap">
        <Text fw={600}>Your verdict</Text>
        <Button.Group aria-label="Your verdict">
          {VERDICTS.map((verdict) => {
            const isGiven = verdict === claim.verdict;
            return (
              <Button
                key={verdict}
                variant={isGiven ? 'filled' : 'default'}
                color={`${VERDICT_LOOKS[verdict].colour}.9`}
                aria-pressed={isGiven}
                onClick={() => onChange({ verdict: isGiven ? null : verdict })}
              >
                {VERDICT_LOOKS[verdict].title}
              </Button>
            );
          })}
        </Button.Group>
        <TextInput
          flex={1}
          aria-label="Your grounds"
          placeholder="Your grounds, for the report"
          value={note}
          onChange={(event) => setNote(event.currentTarget.value)}
          onBlur={keepNote}
          onKeyDown={({ key }) => key === 'Enter' && keepNote()}
        />
      </Group>
      {claim.verdict && claim.ruled && (
        <Note>
          Ruled by {claim.who}, {formatTime(Date.parse(claim.ruled), zone)} {zone}
        </Note>
      )}
    </Stack>
  );
}

function Counts({ claim }: { claim: ClaimHistory }): ReactNode {
  const { repeating, disputing, repeatedAfter, firstCorrection, correctionIsNamed } = claim;
  const passingOn = { query: repeatingQuery(claim) };
  return (
    <SimpleGrid cols={3} mb="xs">
      <Figure label="Posts that pass it on">
        <PostsLink to={passingOn}>{formatNumber(repeating)}</PostsLink>
      </Figure>
      <Figure label="Posts that dispute it">
        <PostsLink to={{ query: disputingQuery(claim) }}>{formatNumber(disputing)}</PostsLink>
      </Figure>
      {repeatedAfter !== null && (
        <Figure label={`Passed on after it was ${correctionIsNamed ? 'corrected' : 'disputed'}`}>
          <PostsLink to={{ ...passingOn, from: (firstCorrection?.time ?? 0) + 1 }}>
            {formatNumber(repeatedAfter)}
          </PostsLink>
        </Figure>
      )}
    </SimpleGrid>
  );
}

function Spread({ id }: { id: number }): ReactNode {
  const chart = useQuery({
    queryKey: ['claim chart', id],
    queryFn: () => answer(questions.claims.chart.$post({ json: { id } })),
  });
  return (
    <Loaded query={chart}>
      {(spec) => spec.series.length > 0 && <Chart spec={spec} height={170} />}
    </Loaded>
  );
}

export function ClaimDetail({ claim }: { claim: ClaimHistory }): ReactNode {
  const { id, title, query, problem } = claim;
  const [isEditing, editing] = useDisclosure();
  const [isRemoving, removing] = useDisclosure();
  const save = (changes: Changes): Promise<unknown> =>
    answer(questions.claims.change.$post({ json: { id, changes } }));
  const change = useAction(save);
  const buttons = (
    <>
      <IconButton label="Change the claim" Icon={Pencil} onClick={editing.open} />
      <IconButton label="Remove the claim" Icon={Trash2} onClick={removing.open} />
    </>
  );
  return (
    <Stack gap="sm">
      <Panel title={title} lead={<Code fz={11}>{query}</Code>} actions={buttons}>
        {problem ? (
          <Alert color="red" mb="xs">
            {problem}
          </Alert>
        ) : (
          <Counts claim={claim} />
        )}
        <Ruling claim={claim} onChange={change.mutate} />
      </Panel>
      {!problem && <Firsts claim={claim} onName={(correction) => change.mutate({ correction })} />}
      {!problem && <Spread id={id} />}
      {isEditing && (
        <ClaimDialog title="Change the claim" initial={claim} save={save} onClose={editing.close} />
      )}
      {isRemoving && (
        <FormDialog
          title="Remove the claim"
          lead="Its verdict and grounds leave the report, and stay only in the action log."
          fields={{}}
          submit="Remove"
          save={() => answer(questions.claims.remove.$post({ json: { id } }))}
          onClose={removing.close}
        />
      )}
    </Stack>
  );
}

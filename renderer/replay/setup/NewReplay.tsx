import { Button, Group, Modal, NativeSelect, Stack } from '@mantine/core';
import { type UseMutationResult, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Profile } from '../../../core/bursts/profile.ts';
import type { Choices } from '../../../core/bursts/runs/choices.ts';
import type { ReplayOptions } from '../../../core/bursts/runs/store.ts';
import { answer } from '../../api/client.ts';
import { chooseFiles, saveContent } from '../../api/host.ts';
import { finished } from '../../api/jobs.ts';
import { useAction } from '../../api/queries.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { move, replay, toRun } from '../reading.ts';
import { BackgroundField } from './BackgroundField.tsx';
import { KeywordFields } from './KeywordFields.tsx';
import { RegionFields } from './RegionFields.tsx';

type Setup = Pick<ReplayOptions, 'profile' | 'background'>;

const WATCHES = [
  { value: 'keywords', label: 'Keywords' },
  { value: 'classified', label: 'Posts classified positive, with no keywords' },
  { value: 'everything', label: 'Every word, merged into incidents' },
];

/** Runs a replay and opens it. */
export function useStartReplay(): UseMutationResult<void, Error, Setup> {
  return useAction(async ({ profile, background }: Setup) => {
    move(toRun(await finished(answer(replay.runs.start.$post({ json: { profile, background } })))));
  });
}

function classifierName(classifier: Profile['classifier']): string {
  return classifier ? `${classifier.model}: ${classifier.label}` : 'none';
}

function Form({
  choices,
  first,
  onClose,
}: {
  choices: Choices;
  first: Setup;
  onClose: () => void;
}): ReactNode {
  const { profiles, classifiers } = choices;
  const [profile, setProfile] = useState(first.profile);
  const [background, setBackground] = useState(first.background);
  const edit = (change: Partial<Profile>): void => setProfile({ ...profile, ...change });
  const start = useStartReplay();
  const open = useAction(async () => {
    const [file] = await chooseFiles();
    if (file) setProfile(await answer(replay.runs.profile.$post({ json: file })));
  });
  const save = useAction(() =>
    saveContent(`${profile.name}.profile.json`, JSON.stringify(profile, null, 2)),
  );
  return (
    <Stack gap="sm">
      <Group gap="xs" align="end">
        <NativeSelect
          label="Profile"
          data-autofocus
          value={profile.name}
          data={[...new Set([...profiles, profile].map(({ name }) => name))]}
          onChange={({ target }) =>
            setProfile(profiles.find(({ name }) => name === target.value) ?? profile)
          }
        />
        <NativeSelect
          label="Alert on"
          flex={1}
          value={profile.watch}
          data={WATCHES}
          onChange={({ target }) => edit({ watch: target.value as Profile['watch'] })}
        />
        <NativeSelect
          label="Classifier and positive label"
          disabled={profile.watch === 'everything'}
          value={classifierName(profile.classifier)}
          data={[...new Set([null, ...classifiers, profile.classifier].map(classifierName))]}
          onChange={({ target }) =>
            edit({
              classifier: classifiers.find((one) => classifierName(one) === target.value) ?? null,
            })
          }
        />
      </Group>
      {profile.watch === 'keywords' && (
        <KeywordFields keywords={profile.keywords} onChange={(keywords) => edit({ keywords })} />
      )}
      <RegionFields
        key={profile.name}
        region={profile.region}
        onChange={(region) => edit({ region })}
      />
      <BackgroundField background={background} onChange={setBackground} />
      <Group gap="xs" mt="xs">
        <Button variant="default" onClick={() => open.mutate()}>
          Open a profile
        </Button>
        <Button variant="default" onClick={() => save.mutate()}>
          Save this profile
        </Button>
        <Button
          ml="auto"
          loading={start.isPending}
          onClick={() => start.mutate({ profile, background }, { onSuccess: onClose })}
        >
          Start replay
        </Button>
      </Group>
    </Stack>
  );
}

/** Sets up what needs a pass over the archive. It begins as the run `from` was set up. */
export function NewReplay({ from, onClose }: { from?: Setup; onClose: () => void }): ReactNode {
  const query = useQuery({
    queryKey: ['replay', 'choices'],
    queryFn: () => answer(replay.runs.choices.$get()),
  });
  return (
    <Modal opened title="New replay" size={680} onClose={onClose}>
      <Loaded query={query}>
        {(choices) => (
          <Form
            choices={choices}
            first={from ?? { profile: choices.suggested, background: null }}
            onClose={onClose}
          />
        )}
      </Loaded>
    </Modal>
  );
}

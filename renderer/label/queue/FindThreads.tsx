import {
  Button,
  Modal,
  NativeSelect,
  NumberInput,
  Stack,
  Textarea,
  TextInput,
} from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { ThreadSettings } from '../../../core/clusters/threads/find.ts';
import { answer } from '../../api/client.ts';
import { finished } from '../../api/jobs.ts';
import { useAction } from '../../api/queries.ts';
import { SeedInput } from '../../components/SeedInput.tsx';
import { clusters } from '../api.ts';
import { setDesk } from '../desk.ts';

interface Props {
  query: string;
  boilerplate: string[];
  onFound: () => void;
  onClose: () => void;
}

const KEPT: { value: ThreadSettings['keep']; label: string }[] = [
  { value: 'trimmed', label: 'The coherent core of each cluster' },
  { value: 'relevancer', label: 'Only clusters that are coherent as a whole (Relevancer)' },
  { value: 'all', label: 'Every cluster' },
];

export function FindThreads(props: Props): ReactNode {
  const [query, setQuery] = useState(props.query);
  const [keep, setKeep] = useState(KEPT[0].value);
  const [wanted, setWanted] = useState<number | string>(200);
  const [phrases, setPhrases] = useState(props.boilerplate.join('\n'));
  const [seed, setSeed] = useState<number>();
  const find = useAction(async () => {
    const boilerplate = phrases.split('\n').filter((phrase) => phrase.trim() !== '');
    const json = { query, keep, wanted: Number(wanted) || undefined, boilerplate, seed };
    await finished(answer(clusters.find.$post({ json })));
    setDesk({ threadQuery: query.trim() });
    props.onFound();
    props.onClose();
  });
  return (
    <Modal opened onClose={props.onClose} title="Find threads">
      <Stack gap="xs">
        <TextInput
          label="Among the posts that match"
          placeholder="All posts"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <NativeSelect
          label="Keep"
          data={KEPT}
          value={keep}
          onChange={({ target }) => setKeep(target.value as ThreadSettings['keep'])}
        />
        <NumberInput
          label="Threads wanted"
          description="Looser threads are accepted until there are at least this many."
          min={1}
          allowDecimal={false}
          value={wanted}
          onChange={setWanted}
        />
        <Textarea
          label="Phrases to ignore at either end of a post"
          description="One a line. * stands for any word, and @ for any account."
          rows={7}
          value={phrases}
          onChange={({ target }) => setPhrases(target.value)}
        />
        <SeedInput value={seed} onChange={setSeed} />
        <Button data-autofocus loading={find.isPending} onClick={() => find.mutate()}>
          Find
        </Button>
      </Stack>
    </Modal>
  );
}
